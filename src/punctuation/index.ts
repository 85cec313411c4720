// Subtitles have spaces where prose has marks. docs/corpus/punctuation.md has the method.
import { bySide, SIDES, type Pair } from '../model/pair';
import type { Punctuated } from './evidence';
import { createPunctuator, type Punctuate } from './punctuator';

export type { Punctuate };
export { seamsOf, type Seam } from './seams';

const punctuatedOf = (tag: string): Punctuated | undefined =>
  (['zh', 'ja'] as const).find((language) => language === tag.split('-')[0]);

/** The sides that are in Chinese or Japanese. */
export const punctuatedSides = (languages: Pair<string>): number[] =>
  SIDES.filter((side) => punctuatedOf(languages[side]));

export async function loadPunctuator(languages: Pair<string>): Promise<Punctuate> {
  if (!punctuatedSides(languages).length) return (texts) => texts;
  const { model } = await import('./weights');
  return createPunctuator(
    model,
    bySide((side) => punctuatedOf(languages[side])),
  );
}
