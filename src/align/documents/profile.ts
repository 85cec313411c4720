import { matchKey } from '../../languages/pairs';
import type { Cue } from '../../model/cue';
import { findersOf } from '../words/known';
import type { Setting } from '../prose/lesson';
import { marksOf } from '../words/marks';

/** What a document may share with its translation: a hash of each term, in order of appearance. The last two bits are its sort. */
export type Profile = Uint32Array;

export const SORTS = 4;
const [HAN, NUMBER, WORD, KNOWN] = [0, 1, 2, 3];

/** FNV-1a. */
function termOf(text: string, sort: number): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 4) * SORTS + sort;
}

/** With the user's `known` translations, documents that have no writing in common can be paired too. */
export function profileOf(cues: readonly Cue[], language: string, setting?: Setting): Profile {
  const terms = new Set<number>();
  const findKnown = setting?.known && findersOf(setting.known, setting.languages)[setting.languages.indexOf(language)];
  // Every episode of a series has the same songs.
  for (const { text } of cues.filter(({ kind }) => kind !== 'lyric')) {
    for (const mark of marksOf(text, language))
      terms.add(termOf(mark, mark[0] <= '9' ? NUMBER : mark.length > 1 ? WORD : HAN));
    for (const [, two] of matchKey(text, language).matchAll(/(?=(\p{sc=Han}{2}))/gu)) terms.add(termOf(two, HAN));
    for (const { term } of findKnown?.(text) ?? []) terms.add(termOf(String(term), KNOWN));
  }
  return Uint32Array.from(terms);
}
