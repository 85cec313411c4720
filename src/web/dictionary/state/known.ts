import type { Occurrence } from '../../../align/words/finder';
import { findersOf } from '../../../align/words/known';
import { bySide, otherSide, type Pair } from '../../../model/pair';
import { knownTranslations } from '../../../services/dictionary/translations';
import { useLibrary } from '../../../storage/live';

/** Where each text holds a word whose known translation the other holds. Ranges may overlap. */
export type KnownIn = (texts: Pair<string>) => Pair<readonly Occurrence[]>;

const NONE: KnownIn = () => [[], []];

/** Follows the glossary and the dictionary as they change, in any tab. */
export function useKnown([first, second]: Pair<string>): KnownIn {
  const found = useLibrary(
    async (library) => {
      const finders = findersOf(await knownTranslations(library, [first, second]), [first, second]);
      const knownIn: KnownIn = (texts) => {
        const held = bySide((side) => finders[side](texts[side]));
        const terms = bySide((side) => new Set(held[side].map(({ term }) => term)));
        return bySide((side) => held[side].filter(({ term }) => terms[otherSide(side)].has(term)));
      };
      return { knownIn };
    },
    [first, second],
  );
  return found?.knownIn ?? NONE;
}
