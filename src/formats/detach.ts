/** A copy of a part of a text. The engine keeps a part as a view of the whole, so one stored line would hold its file. */
export const detach = (part: string): string => ` ${part}`.slice(1);
