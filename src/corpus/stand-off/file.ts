// places.jsonl: a line for each episode or part of a table.
import { digest } from '../../base/hash';
import { decode } from '../../formats/decode';
import type { TextPair } from '../../formats/training/lines';
import { bySide, type Pair } from '../../model/pair';
import type { PlacedBatch, PlacedPair } from '../build/place';
import { standOffLettersOf, type LocatedText } from './places';

export interface NeededFile {
  readonly name: string;
  /** Of the file's bytes or, for a table, of the letters in `rows`: a table is the same in whatever format. */
  readonly sha256: string;
  readonly encoding?: string;
  /** From 0. */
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

/** Some rows of a table as one text, with its checksum. It is the same whichever column comes first. */
export async function tableText(
  pairs: readonly Pick<TextPair, 'texts'>[],
  languages: Pair<string>,
): Promise<{ text: string; sha256: string }> {
  const sides = languages[0] < languages[1] ? [0, 1] : [1, 0];
  const text = standOffLettersOf(sides.flatMap((side) => pairs.map(({ texts }) => texts[side])).join(''));
  return { text, sha256: await digest(text) };
}
