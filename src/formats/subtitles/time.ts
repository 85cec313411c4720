const TIME = /^(-?)(?:(\d{1,4}):)?(\d{1,3}):(\d{1,2})(?:[.,:;](\d{1,9}))?$/;

/** Milliseconds from `h:mm:ss.fff`, where the hours and the fraction are optional. A time before zero is zero. */
export function readTime(text: string): number | undefined {
  const match = TIME.exec(text.trim());
  if (!match) return undefined;
  const [, minus, hours = 0, minutes, seconds, fraction = 0] = match;
  return minus ? 0 : ((+hours * 60 + +minutes) * 60 + +seconds) * 1000 + Math.round(+`0.${fraction}` * 1000);
}
