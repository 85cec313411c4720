// What pairs that are known to be right teach.
import { shareHan } from '../languages/pairs';
import { bySide, SIDES, type Pair } from '../model/pair';
import { listsOf } from './lists';
import { fitTable, type Table } from './table';
import { Vocabulary } from './vocabulary';

export interface Lessons {
  readonly pairs?: readonly Pair<string>[];
  readonly glossary?: readonly Pair<string>[];
}

/** How many different pairs and glossary entries were learned from. */
export interface LearnedCounts {
  readonly pairs: number;
  readonly glossary: number;
}

/** Plain data, which can be stored and sent to a thread. Its sides are in the order of `languages`. */
export interface Learned extends LearnedCounts {
  readonly languages: Pair<string>;
  /** By term. */
  readonly hashes: Int32Array;
  /** By the side that they translate from. Their lessons are the pairs, and then the glossary. */
  readonly tables: Pair<Table>;
}

export interface Teacher {
  /** From what a person gave: the glossary, and files to learn from. It stays the same while episodes come, change and go. */
  given(languages: Pair<string>): Promise<Learned | undefined>;
  /** From those, and the best of the library's pairs. */
  withLibrary(languages: Pair<string>): Promise<Learned | undefined>;
}

/** Times and the model of meaning together leave the library's pairs too little to add to be worth the wait. */
export const learnedFor = (
  teacher: Teacher,
  languages: Pair<string>,
  isTimed: boolean,
): Promise<Learned | undefined> =>
  isTimed && shareHan(languages) ? teacher.given(languages) : teacher.withLibrary(languages);

/** A glossary's entry counts as so many pairs. */
const GLOSSARY_WEIGHT = 3;

export function learn(languages: Pair<string>, { pairs = [], glossary = [] }: Lessons): Learned {
  const vocabulary = new Vocabulary();
  const read = (texts: Pair<string>) => bySide((side) => vocabulary.read(texts[side], languages[side]));
  const seen = bySide(() => new Set<number>());
  const lessons: Pair<number[]>[] = [];
  for (const terms of pairs.map(read)) {
    const keys = terms.map((own) => vocabulary.keyOf(own));
    // A text teaches once, so that leaving out one pair leaves out all that it said.
    if (SIDES.some((side) => !terms[side].length || seen[side].has(keys[side]))) continue;
    for (const side of SIDES) seen[side].add(keys[side]);
    lessons.push(terms);
  }
  const counts = { pairs: lessons.length, glossary: glossary.length };
  for (const terms of glossary.map(read)) for (let time = 0; time < GLOSSARY_WEIGHT; time++) lessons.push(terms);
  const hashes = Int32Array.from(vocabulary.hashes);
  const texts = bySide((side) => listsOf(lessons.map((terms) => terms[side])));
  const tables = bySide((side) => fitTable(texts[side], texts[1 - side], hashes.length));
  return { languages, hashes, tables, ...counts };
}

/** From several sources. Nothing, where they have nothing to teach. */
export function learnFrom(languages: Pair<string>, sources: readonly Lessons[]): Learned | undefined {
  const pairs = sources.flatMap((source) => source.pairs ?? []);
  const glossary = sources.flatMap((source) => source.glossary ?? []);
  return pairs.length || glossary.length ? learn(languages, { pairs, glossary }) : undefined;
}
