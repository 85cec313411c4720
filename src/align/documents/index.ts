// Which documents of two collections belong together. docs/texts.md describes the method.
import { bySide, type Pair } from '../../model/pair';
import { byOpenings } from './openings';
import type { Profile } from './profile';
import { mostAlikeFirst, SIMILAR, type Similarity } from './similarity';
import { byTerms } from './terms';

export { profileOf, type Profile } from './profile';
export { SIMILAR, type Similarity };

/** The few likeliest partners of each document of side 0, the most alike first. A pair may be listed twice. */
export function similarities(profiles: Pair<readonly Profile[]>): Similarity[] {
  const found = byTerms(bySide((side) => profiles[side].map(({ terms }) => terms)));
  const lone = bySide((side) => {
    const paired = new Set(found.flatMap(({ pair, score }) => (score >= SIMILAR ? pair[side] : [])));
    return profiles[side].flatMap(({ opening }, at) => (opening.length && !paired.has(at) ? at : []));
  });
  return [...found, ...byOpenings(profiles, lone)].sort(mostAlikeFirst);
}
