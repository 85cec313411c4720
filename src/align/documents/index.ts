// Which documents of two heaps belong together: the cosine of their terms, each weighed by its rarity, raised where
// the terms also come in the same order.
import { bySide, type Pair, type Side } from '../../model/pair';
import { SORTS, type Profile } from './profile';

export { profileOf, type Profile } from './profile';

export interface Similarity {
  readonly pair: Pair<number>;
  /** From 0 to 1. */
  readonly score: number;
}

/** Documents at least this alike are paired unless the user says otherwise. */
export const SIMILAR = 0.3;

const CANDIDATES = 3;
/** A term that the whole other heap lacks may be one that never crosses, so it counts for less. */
const UNSHARED = 0.7;

function holdersOf(profiles: readonly Profile[]): Map<number, number[]> {
  const holders = new Map<number, number[]>();
  profiles.forEach((terms, holder) => {
    for (const term of terms) if (!holders.get(term)?.push(holder)) holders.set(term, [holder]);
  });
  return holders;
}

/** How many terms of each sort a document has, on average. */
function sortsOf(profiles: readonly Profile[]): number[] {
  const counts = Array.from({ length: SORTS }, () => 0);
  for (const terms of profiles) for (const term of terms) counts[term % SORTS] += 1 / profiles.length;
  return counts;
}

/** From 0 to 1: how far the terms that two documents share first appear in the same order, beyond chance. */
function concordance(a: Profile, b: Profile): number {
  const places = new Map(Array.from(b, (term, place) => [term, place]));
  const shared = Array.from(a, (term) => places.get(term) ?? -1).filter((place) => place >= 0);
  // The longest rising subsequence, by patience sorting. Among n numbers in random order it has about 2√n.
  const tops: number[] = [];
  for (const place of shared) tops[tops.findLastIndex((top) => top < place) + 1] = place;
  const chance = 2.5 * Math.sqrt(shared.length);
  return Math.max(0, (tops.length - chance) / (shared.length + 10 - chance));
}

/** The few likeliest partners of each document of side 0, the most alike first. */
export function similarities(profiles: Pair<readonly Profile[]>): Similarity[] {
  const holders = bySide((side) => holdersOf(profiles[side]));
  const sorts = bySide((side) => sortsOf(profiles[side]));
  const heap = Math.max(profiles[0].length, profiles[1].length);
  function weightOf(term: number, side: Side): number {
    const [here, there] = [holders[side].get(term)!.length, holders[1 - side].get(term)?.length ?? 0];
    const rarity = Math.log((heap + 1) / Math.max(here, there)) ** 2;
    // English words say nothing against a Chinese text that uses hardly any.
    return there ? rarity : rarity * UNSHARED * Math.min(1, sorts[1 - side][term % SORTS] / sorts[side][term % SORTS]);
  }
  const norms = bySide((side) =>
    profiles[side].map((terms) => Math.sqrt(terms.reduce((sum, term) => sum + weightOf(term, side), 0))),
  );

  const found = profiles[0].flatMap((terms, a) => {
    const shared = new Float64Array(profiles[1].length);
    for (const term of terms) {
      const weight = weightOf(term, 0);
      for (const b of holders[1].get(term) ?? []) shared[b] += weight;
    }
    const scored = Array.from(shared, (sum, b): Similarity => ({
      pair: [a, b],
      score: sum / (norms[0][a] * norms[1][b]),
    }));
    return scored
      .filter(({ score }) => score > 0)
      .sort(mostAlikeFirst)
      .slice(0, CANDIDATES)
      .map(({ pair, score }) => ({ pair, score: 1 - (1 - score) * (1 - concordance(terms, profiles[1][pair[1]])) }));
  });
  return found.sort(mostAlikeFirst);
}

const mostAlikeFirst = (a: Similarity, b: Similarity): number => b.score - a.score;
