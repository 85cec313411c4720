// Pairs as the trainer wants them: source first, cut into tokens, and under their domain tags.
import type { OutputPair } from '../../formats/training/writer';
import { languageOf } from '../../languages';
import { tokenised } from '../../languages/words';
import type { Pair } from '../../model/pair';
import type { Settings } from '../settings';
import { DEFAULT_TAG, EQUIVALENT_TAG, tagged } from '../tags';

function spaceTokens(texts: string[], language: string, tokens: Settings['tokens']): string[] {
  if (tokens === 'plain') return texts;
  // Letter by letter, a language with spaces would lose its words.
  if (tokens === 'character' && !languageOf(language).spaced)
    return texts.map((text) => text.match(/\S\p{M}*/gu)!.join(' '));
  return Array.from(tokenised(texts, language), (words) => words.map(({ text }) => text).join(' '));
}

export interface PlainPair extends OutputPair {
  readonly series: string;
  readonly isEquivalent?: boolean;
}

export function tokeniserFor(languages: Pair<string>, { tokens, reverse, tags }: Settings) {
  const tagOf = new Map(tags);
  return (entries: readonly PlainPair[]): OutputPair[] => {
    const [sources, targets] = (reverse ? [1, 0] : [0, 1]).map((side) =>
      spaceTokens(
        entries.map(({ texts }) => texts[side]),
        languages[side],
        tokens,
      ),
    );
    return entries.map(({ id, series, isEquivalent, episode, row, score, reason }, at) => {
      const texts = [sources[at], targets[at]] as const;
      const tag = isEquivalent ? EQUIVALENT_TAG : (tagOf.get(series) ?? DEFAULT_TAG);
      return { id, texts: tags ? tagged(texts, tag) : texts, episode, row, score, reason };
    });
  };
}
