// A clue is anything whose presence in one sentence makes its presence in the translation likelier.
import { functionMeanings, haveFunctionWords } from '../../languages/function-words';
import type { Pair, Side } from '../../model/pair';
import { findersOf, type Translations } from '../words/known';
import { marksOf } from '../words/marks';

/** The kinds of clue: written the same on both sides, a function word, or a word and its translation. */
export const [WRITTEN, FUNCTION, TRANSLATED] = [0, 1, 2];
export const KINDS = 3;

/** Numbers the clues of two texts as it meets them. */
export class Clues {
  readonly kinds: number[] = [];
  private readonly numbers = new Map<string, number>();

  constructor(
    private readonly languages: Pair<string>,
    private readonly dictionaries: readonly Translations[],
  ) {}

  /** Each once. */
  of(text: string, side: Side): number[] {
    const language = this.languages[side];
    const found = new Set(marksOf(text, language).map((mark) => this.numberOf(WRITTEN, mark)));
    if (haveFunctionWords(this.languages)) {
      for (const meaning of functionMeanings(text, language)) found.add(this.numberOf(FUNCTION, `#${meaning}`));
    }
    for (const dictionary of this.dictionaries) {
      for (const { term } of findersOf(dictionary, this.languages)[side](text)) {
        found.add(this.numberOf(TRANSLATED, dictionary[term].join('\t')));
      }
    }
    return [...found];
  }

  private numberOf(kind: number, name: string): number {
    if (!this.numbers.has(name)) this.numbers.set(name, this.kinds.push(kind) - 1);
    return this.numbers.get(name)!;
  }
}
