import { fnv } from '../../base/hash';
import { matchKey, shareHan } from '../../languages/pairs';
import { anchorsIn } from '../../learning';
import type { Cue } from '../../model/cue';
import { sentenceOf, type ProseSentence } from '../prose/sentence';
import type { ProseContext } from '../prose/stats';
import { marksOf } from '../words/marks';

/** What a document may share with its translation. */
export interface Profile {
  readonly language: string;
  /** A hash of each term, in order of appearance. The last two bits are its sort. */
  readonly terms: Uint32Array;
  /** In characters. */
  readonly length: number;
  /** Its first sentences, where the two languages may have no writing in common. */
  readonly opening: readonly ProseSentence[];
}

const OPENING = 80;

export const SORTS = 4;
const [HAN, NUMBER, WORD, KNOWN] = [0, 1, 2, 3];

const termOf = (text: string, sort: number): number => (fnv(text) >>> 4) * SORTS + sort;

/** Learned translations count as terms. */
export function profileOf(cues: readonly Cue[], language: string, { languages, known }: ProseContext): Profile {
  const terms = new Set<number>();
  const side = language === languages[0] ? 0 : 1;
  // Every episode of a series has the same songs.
  const spoken = cues.filter(({ kind }) => kind !== 'lyric');
  for (const { text } of spoken) {
    for (const mark of marksOf(text, language))
      terms.add(termOf(mark, mark[0] <= '9' ? NUMBER : mark.length > 1 ? WORD : HAN));
    for (const [, two] of matchKey(text, language).matchAll(/(?=(\p{sc=Han}{2}))/gu)) terms.add(termOf(two, HAN));
    for (const anchor of known ? anchorsIn(known, languages, text, side) : []) terms.add(anchor * SORTS + KNOWN);
  }
  const opening = shareHan(languages) ? [] : spoken.slice(0, OPENING);
  return {
    language,
    terms: Uint32Array.from(terms),
    length: spoken.reduce((sum, { text }) => sum + text.length, 0),
    opening: opening.map(({ text }, cue) => sentenceOf(spoken, cue, text, language)),
  };
}
