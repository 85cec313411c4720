import { safeName } from '../../base/file-name';

/** Long enough for a slow disk to take a large file. */
const KEPT_FOR = 600_000;

export function download(name: string, content: Blob | string): void {
  const link = document.createElement('a');
  // Untyped, the browser would add ".txt" to an extension that it does not know.
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = safeName(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR);
}

export const downloadFile = (file: File): void => download(file.name, file);
