import { uninflected } from '../../languages/words/japanese';
import { bySide, type Pair, type Side } from '../../model/pair';
import { finderOf, type Finder } from './finder';

/** Words that translate each other, in the order of the texts' languages. */
export type Translations = readonly Pair<string>[];

const finders = new WeakMap<Translations, Pair<Finder>>();

/** Each side's finder numbers its terms as the list does. A user's list is large and serves many texts, so they are kept. */
export function findersOf(translations: Translations, languages: Pair<string>): Pair<Finder> {
  const terms = (side: Side) =>
    translations.map((words) => (languages[side] === 'ja' ? uninflected(words[side]) : words[side]));
  if (!finders.has(translations))
    finders.set(
      translations,
      bySide((side) => finderOf(terms(side), languages[side])),
    );
  return finders.get(translations)!;
}
