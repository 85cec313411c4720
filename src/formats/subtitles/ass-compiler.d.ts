// The package's entry reads only whole files, which takes ten times as long for one tag.
declare module 'ass-compiler/src/parser/tag.js' {
  import type { ParsedASSEvent } from 'ass-compiler';

  /** `tag` is without its backslash. */
  export function parseTag(tag: string): ParsedASSEvent['Text']['parsed'][number]['tags'][number];
}
