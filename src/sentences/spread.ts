// A sentence is rewritten as one text, and stored in its rows.
import { diffChars } from 'diff';
import { joinTexts } from './pair';

/** Where each offset of `before` lies in `after`. Text that was put in at an offset goes before it. */
function followOffsets(before: string, after: string, offsets: readonly number[]): number[] {
  const followed = offsets.map(() => 0);
  let [from, to] = [0, 0];
  for (const { value, added, removed } of diffChars(before, after)) {
    const [read, written] = [added ? 0 : value.length, removed ? 0 : value.length];
    for (const [at, offset] of offsets.entries())
      if (offset >= from) followed[at] = added ? to + written : to + Math.min(offset - from, written);
    [from, to] = [from + read, to + written];
  }
  return followed;
}

/** A row may start after a space, or at a letter or opening bracket of Chinese or Japanese. */
const ROW_START = /(?<= )\S|(?<!^)[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}「『]/gu;

/** The parts of `text` that stand for each of `parts`. None is empty, unless the text has too few words. */
export function spreadText(parts: readonly string[], text: string): string[] {
  const ends = parts.slice(0, -1).map((_, at) => joinTexts(parts.slice(0, at + 1)).length);
  const places = Array.from(text.matchAll(ROW_START), ({ index }) => index);
  let first = 0;
  const cuts = followOffsets(joinTexts(parts), text, ends).map((end, at) => {
    const wanted = places.findIndex((place) => place >= end);
    const last = places.length - (ends.length - at);
    const chosen = Math.max(first, wanted < 0 ? last : Math.min(wanted, last));
    first = chosen + 1;
    return places[chosen] ?? text.length;
  });
  return [0, ...cuts].map((from, at) => text.slice(from, cuts[at]).trim());
}

/** Spreading a text may leave a space where two rows meet. */
export const isSameButForSpaces = (a: string, b: string): boolean => a.replaceAll(' ', '') === b.replaceAll(' ', '');
