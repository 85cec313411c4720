// The cosine of two documents' terms, each weighed by its rarity, raised where the terms also come in the same order.
import { addTo } from '../../base/collections';
import { bySide, type Pair, type Side } from '../../model/pair';
import { SORTS, type Profile } from './profile';
import { mostAlikeFirst, type Similarity } from './similarity';

type Terms = Profile['terms'];

const CANDIDATES = 3;
/** A term that the whole other collection lacks may be one that never crosses, so it counts for less. */
const UNSHARED = 0.7;
/** Every document counts as having this many more rare terms, so that one shared number proves nothing. */
const UNSEEN = 3;

function holdersOf(documents: readonly Terms[]): Map<number, number[]> {
  const holders = new Map<number, number[]>();
  documents.forEach((terms, holder) => {
    for (const term of terms) addTo(holders, term, holder);
  });
  return holders;
}

/** How many terms of each sort a document has, on average. */
function sortsOf(documents: readonly Terms[]): number[] {
  const counts = Array.from({ length: SORTS }, () => 0);
  for (const terms of documents) for (const term of terms) counts[term % SORTS] += 1 / documents.length;
  return counts;
}

/** From 0 to 1: how far the terms that two documents share first appear in the same order, beyond chance. */
function concordance(a: Terms, b: Terms): number {
  const places = new Map(Array.from(b, (term, place) => [term, place]));
  const shared = Array.from(a, (term) => places.get(term) ?? -1).filter((place) => place >= 0);
  // The longest rising subsequence, by patience sorting. Among n numbers in random order it has about 2√n.
  const tops: number[] = [];
  for (const place of shared) tops[tops.findLastIndex((top) => top < place) + 1] = place;
  const chance = 2.5 * Math.sqrt(shared.length);
  return Math.max(0, (tops.length - chance) / (shared.length + 10 - chance));
}

/** The few likeliest partners of each document of side 0. */
export function byTerms(documents: Pair<readonly Terms[]>): Similarity[] {
  const holders = bySide((side) => holdersOf(documents[side]));
  const sorts = bySide((side) => sortsOf(documents[side]));
  const size = Math.max(documents[0].length, documents[1].length);
  function weightOf(term: number, side: Side): number {
    const [here, there] = [holders[side].get(term)!.length, holders[1 - side].get(term)?.length ?? 0];
    const rarity = Math.log((size + 1) / Math.max(here, there)) ** 2;
    // English words say nothing against a Chinese text that uses hardly any.
    return there ? rarity : rarity * UNSHARED * Math.min(1, sorts[1 - side][term % SORTS] / sorts[side][term % SORTS]);
  }
  const unseen = UNSEEN * Math.log(size + 1) ** 2;
  const norms = bySide((side) =>
    documents[side].map((terms) => Math.sqrt(terms.reduce((sum, term) => sum + weightOf(term, side), unseen))),
  );

  return documents[0].flatMap((terms, a) => {
    const shared = new Float64Array(documents[1].length);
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
      .map(({ pair, score }) => ({ pair, score: 1 - (1 - score) * (1 - concordance(terms, documents[1][pair[1]])) }));
  });
}
