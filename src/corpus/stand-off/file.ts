// places.jsonl: a line for each episode or part of a table.
import { digest } from '../../base/hash';
import { decode } from '../../formats/decode';
import type { TextPair } from '../../formats/training/lines';
import { bySide, type Pair } from '../../model/pair';
import { idOfCues } from '../../model/pair-id';
import type { PlacedBatch, PlacedPair } from '../build/place';
import { standOffLettersOf, type LocatedText } from './places';

export interface NeededFile {
  readonly name: string;
  /** Of the file's bytes or, for a table, of its rows' letters: a table is the same in whatever format. */
  readonly sha256: string;
  readonly encoding?: string;
  /** Of a table: each row's `rowKey`, and by name the encodings of its files that are not UTF-8. */
  readonly keys?: readonly string[];
  readonly encodings?: Readonly<Record<string, string>>;
  /** Of a table in an earlier release: its rows' numbers, from 0. */
  readonly rows?: readonly number[];
}

export interface LocatedBatch extends PlacedBatch<LocatedText> {
  readonly files: readonly NeededFile[];
}

export const convertTexts = <From, To>(pair: PlacedPair<From>, convert: (text: From) => To): PlacedPair<To> => ({
  ...pair,
  texts: bySide((side) => convert(pair.texts[side])),
  document: pair.document && {
    ...pair.document,
    speaker: pair.document.speaker === undefined ? undefined : convert(pair.document.speaker),
  },
});

export const fileText = (bytes: Uint8Array, { encoding }: Pick<NeededFile, 'encoding'>): string =>
  decode(bytes, encoding).text;

export const isTableFile = ({ keys, rows }: NeededFile): boolean => (keys ?? rows) !== undefined;

/** The letters of a row as its file has them, the same whichever column comes first. */
export const rowLetters = (cells: Pair<string>): string => cells.map(standOffLettersOf).sort().join('');

/** A row is known by its letters, so it may move. This is the hash of pairs' ids, which never changes. */
export const rowKey = (cells: Pair<string>): string => idOfCues([{ language: 'row', cue: rowLetters(cells) }]);

/** The text that an earlier release has for some rows of a table, with its checksum. */
export async function numberedRowsText(
  pairs: readonly Pick<TextPair, 'texts'>[],
  languages: Pair<string>,
): Promise<{ text: string; sha256: string }> {
  const sides = languages[0] < languages[1] ? [0, 1] : [1, 0];
  const text = standOffLettersOf(sides.flatMap((side) => pairs.map(({ texts }) => texts[side])).join(''));
  return { text, sha256: await digest(text) };
}
