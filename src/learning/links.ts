// Where in two texts stand the words that are known to translate each other.
import { addTo, sum } from '../base/collections';
import { bySide, otherSide, SIDES, type Pair, type Side } from '../model/pair';
import { knownFrom, type Known } from './known';
import type { Learned } from './learn';
import { visitTerms } from './terms';

/** A term is linked where it was expected this strongly, to the terms that did at least half as much as any for that. */
const LEAST_EXPECTED = 0.2;
/** A term that more than this share of pairs hold, and more than so many, is as good as grammar. */
const COMMON = { share: 0.08, count: 30 };

interface Place {
  from: number;
  to: number;
}

/** A word or a name, and its translation. */
export type Link = Pair<Readonly<Place>>;

export const wordsOf = (link: Link, texts: Pair<string>): Pair<string> =>
  bySide((side) => texts[side].slice(link[side].from, link[side].to));

/** By term, where it first stands. */
function placesIn(known: Known, text: string, side: Side): Map<number, Place> {
  const places = new Map<number, Place>();
  visitTerms(text, known.languages[side], (hash, from, to) => {
    const term = known.termOf(hash);
    if (!places.has(term)) places.set(term, { from, to });
  });
  return places;
}

function termLinks(known: Known, places: Pair<Map<number, Place>>, side: Side): Pair<Place>[] {
  const most = Math.max(COMMON.count, COMMON.share * known.learned.pairs);
  const byTarget = new Map<number, { source: number; amount: number }[]>();
  known.expect(side, Int32Array.from(places[side].keys()), (target, amount, source) => {
    if (places[1 - side].has(target) && known.countOf(otherSide(side), target) <= most)
      addTo(byTarget, target, { source, amount });
  });
  return [...byTarget].flatMap(([target, sources]) => {
    const amounts = sources.map(({ amount }) => amount);
    if (sum(amounts) < LEAST_EXPECTED) return [];
    return sources
      .filter(({ amount }) => amount >= Math.max(...amounts) / 2)
      .map(({ source }) => bySide((each) => ({ ...places[each].get(each === side ? source : target)! })));
  });
}

/** In the order of side 0. Terms that touch on both sides make one link. */
export function linksIn(learned: Learned, languages: Pair<string>, texts: Pair<string>): Link[] {
  const known = knownFrom(learned, languages);
  const places = bySide((side) => placesIn(known, texts[side], side));
  const links: Pair<Place>[] = [];
  const ofTerms = SIDES.flatMap((side) => termLinks(known, places, side));
  for (const link of ofTerms.sort((a, b) => a[0].from - b[0].from || a[1].from - b[1].from)) {
    const touched = links.find((each) => each.every(({ from, to }, at) => from <= link[at].to && link[at].from <= to));
    if (!touched) links.push(link);
    touched?.forEach((place, side) => {
      place.from = Math.min(place.from, link[side].from);
      place.to = Math.max(place.to, link[side].to);
    });
  }
  return links;
}

function expectedOf(known: Known, side: Side, terms: Iterable<number>): number[] {
  const sums = new Map<number, number>();
  known.expect(side, Int32Array.from(terms), (target, amount) => sums.set(target, (sums.get(target) ?? 0) + amount));
  return [...sums.keys()].filter((term) => sums.get(term)! >= LEAST_EXPECTED);
}

/** Numbers that a text is likely to share with its translation: the terms of side 0 that side 1 leads one to expect. */
export function anchorsIn(learned: Learned, languages: Pair<string>, text: string, side: Side): number[] {
  const known = knownFrom(learned, languages);
  const places = placesIn(known, text, side);
  const expected = expectedOf(known, side, places.keys());
  return side ? expected : expectedOf(known, 1, expected).filter((term) => places.has(term));
}
