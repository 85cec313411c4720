// A clue is anything whose presence in one sentence makes its presence in the translation likelier.
import { functionMeanings, haveFunctionWords } from '../../languages/function-words';
import { chineseSideOf, glossesFor } from '../../meaning';
import { bySide, type Pair, type Side } from '../../model/pair';
import { marksOf } from '../words/marks';
import { glossClueFinder, type GlossClue } from './gloss-clues';
import type { ProseSentences } from './sentence';

/** The kinds of clue: written the same on both sides, a function word, or a word and its gloss. */
export const CLUE_KINDS = ['written', 'function', 'translated'] as const;
export const [WRITTEN, FUNCTION, TRANSLATED] = CLUE_KINDS.keys();

/** Numbers the clues of two texts as it meets them. */
export class Clues {
  readonly kinds: number[] = [];
  /** For a clue from a gloss, the one side on which it counts. */
  readonly askers: (Side | undefined)[] = [];
  private readonly glossCluesOf?: (text: string, side: Side) => GlossClue[];
  private readonly found = bySide(() => new Map<string, number[]>());
  private readonly numbers = new Map<string, number>();

  constructor(
    private readonly languages: Pair<string>,
    texts: ProseSentences,
  ) {
    const glosses = glossesFor(languages);
    this.glossCluesOf = glosses && glossClueFinder(glosses, texts, chineseSideOf(languages, 'en')!);
  }

  /** Each once. */
  of(text: string, side: Side): number[] {
    if (!this.found[side].has(text)) this.found[side].set(text, this.find(text, side));
    return this.found[side].get(text)!;
  }

  private find(text: string, side: Side): number[] {
    const language = this.languages[side];
    const found = new Set(marksOf(text, language).map((mark) => this.numberOf(WRITTEN, mark)));
    if (haveFunctionWords(this.languages)) {
      for (const meaning of functionMeanings(text, language)) found.add(this.numberOf(FUNCTION, `#${meaning}`));
    }
    for (const { name, asks } of this.glossCluesOf?.(text, side) ?? [])
      found.add(this.numberOf(TRANSLATED, `=${name}`, asks));
    return [...found];
  }

  private numberOf(kind: number, name: string, asks?: Side): number {
    if (!this.numbers.has(name)) {
      this.numbers.set(name, this.kinds.length);
      this.kinds.push(kind);
      this.askers.push(asks);
    }
    return this.numbers.get(name)!;
  }
}
