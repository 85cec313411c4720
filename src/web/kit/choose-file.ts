/** Opens the browser's file picker, for a command that has no button. */
export function chooseFile(accept: string, onChosen: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.addEventListener('change', () => input.files?.[0] && onChosen(input.files[0]));
  input.click();
}
