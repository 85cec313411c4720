/** `04:12.3`, with hours where there are any. */
export function clockTime(milliseconds: number, decimals = 1): string {
  const seconds = Number((Math.abs(milliseconds) / 1000).toFixed(decimals));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const rest = (seconds % 60).toFixed(decimals).padStart(decimals ? decimals + 3 : 2, '0');
  return `${milliseconds < 0 && seconds ? '−' : ''}${hours ? `${hours}:` : ''}${String(minutes).padStart(2, '0')}:${rest}`;
}

export const signedSeconds = (milliseconds: number): string =>
  `${milliseconds < 0 ? '−' : '+'}${(Math.abs(milliseconds) / 1000).toFixed(1)}`;

/** Rounded down, so that a doubtful row never shows the figure of a confident one. */
export const percent = (share: number): string => (share > 0 && share < 0.01 ? '<1%' : `${Math.floor(share * 100)}%`);
