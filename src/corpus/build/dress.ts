// A pair as the trainer wants it: source first, cut into tokens, and under its domain tag.
import { languageOf } from '../../languages';
import { tokenised } from '../../languages/words';
import type { Pair } from '../../model/pair';
import type { Settings } from '../settings';
import { DEFAULT_TAG, EQUIVALENT_TAG, tagged } from '../tags';

function tokeniser(language: string, tokens: Settings['tokens']): (text: string) => string {
  if (tokens === 'plain') return (text) => text;
  // Letter by letter, a language with spaces would lose its words.
  if (tokens === 'character' && !languageOf(language).spaced) return (text) => text.match(/\S\p{M}*/gu)!.join(' ');
  return (text) => {
    const [words] = tokenised([text], language);
    return words.map((word) => word.text).join(' ');
  };
}

export type Dress = (texts: Pair<string>, series: string, isEquivalent?: boolean) => Pair<string>;

export function dressFor(languages: Pair<string>, { tokens, reverse, tags }: Settings): Dress {
  const [source, target] = reverse ? [1, 0] : [0, 1];
  const cut = languages.map((language) => tokeniser(language, tokens));
  const tagOf = new Map(tags);
  return (texts, series, isEquivalent) => {
    const dressed = [cut[source](texts[source]), cut[target](texts[target])] as const;
    return tags ? tagged(dressed, isEquivalent ? EQUIVALENT_TAG : (tagOf.get(series) ?? DEFAULT_TAG)) : dressed;
  };
}
