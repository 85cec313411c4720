// How often each term of one language brings each term of the other: IBM Model 1, kept to a few partners for each term.
import { inverted, sizeAt, Tally, type Lists } from './lists';

const PARTNERS = 10;
const ROUNDS = 2;
/** Pairs added to every term's count, so that a rare term cannot claim whatever stands beside it. */
const SMOOTHING = 2;
/** The weight of "this term translates nothing": a floor, and a share of how common the term is. */
const UNTRANSLATED = { floor: 0.2, frequency: 1 };
const NEGLIGIBLE = 0.02;

export interface Table {
  /** By source term: its partners, and the number of pairs that hold it. */
  readonly partners: Lists;
  readonly counts: Int32Array;
  /** By partner: the links that it has in all pairs. One pair gave `weight` times the `share` of the target there. */
  readonly links: Float32Array;
  readonly weights: Float32Array;
  /** By pair, its target terms, and a share for each. */
  readonly targets: Lists;
  readonly shares: Float32Array;
}

/** Each source term's likeliest partners, weighed by Dice's coefficient. */
function findPartners(holders: Lists, targets: Lists, targetCounts: Int32Array): [Lists, Float32Array] {
  const terms = targetCounts.length;
  const starts = new Int32Array(terms + 1);
  let room = 0;
  for (let term = 0; term < terms; term++) if (sizeAt(holders, term)) room += PARTNERS;
  const [items, weights] = [new Int32Array(room), new Float32Array(room)];
  const together = new Tally(terms);
  let count = 0;
  const dice = (target: number): number => (2 * together.sums[target]) / (count + targetCounts[target] + 1);
  for (let term = 0, slot = 0; term < terms; starts[++term] = slot) {
    count = sizeAt(holders, term);
    if (!count) continue;
    for (let at = holders.starts[term]; at < holders.starts[term + 1]; at++) {
      const pair = holders.items[at];
      for (let token = targets.starts[pair], end = targets.starts[pair + 1]; token < end; token++)
        together.add(targets.items[token], 1);
    }
    const best = together.best(PARTNERS, dice);
    for (let at = 0; at < best.length; at++) {
      items[slot] = best[at];
      weights[slot++] = dice(best[at]);
    }
    together.clear();
  }
  return [{ starts, items }, weights];
}

/**
 * `sources` and `targets` have each pair's terms, numbered below `terms`. `explained` says, for each of the targets, how
 * strongly it was expected before: what is known already teaches little.
 */
export function fitTable(
  sources: Lists,
  targets: Lists,
  terms: number,
  explained = new Float32Array(targets.items.length),
): Table {
  const pairs = sources.starts.length - 1;
  const holders = inverted(sources, terms);
  const [counts, targetCounts] = [new Int32Array(terms), new Int32Array(terms)];
  for (let at = 0; at < sources.items.length; at++) counts[sources.items[at]]++;
  for (let at = 0; at < targets.items.length; at++) targetCounts[targets.items[at]]++;
  const [partners, weights] = findPartners(holders, targets, targetCounts);
  const { starts, items } = partners;
  const [links, shares] = [new Float32Array(weights.length), new Float32Array(targets.items.length)];
  /** By term, for the pair at hand: first the weight of every way to explain it, then one over that. */
  const totals = new Float32Array(terms);

  for (let round = 0; round < ROUNDS; round++) {
    if (round)
      for (let term = 0; term < terms; term++)
        for (let slot = starts[term]; slot < starts[term + 1]; slot++) {
          weights[slot] = links[slot] / (counts[term] + SMOOTHING);
          links[slot] = 0;
        }
    for (let pair = 0; pair < pairs; pair++) {
      const [first, end] = [targets.starts[pair], targets.starts[pair + 1]];
      for (let token = first; token < end; token++) {
        const frequency = targetCounts[targets.items[token]] / (pairs + 20);
        totals[targets.items[token]] = explained[token] + UNTRANSLATED.floor + UNTRANSLATED.frequency * frequency;
      }
      for (let at = sources.starts[pair]; at < sources.starts[pair + 1]; at++)
        for (let term = sources.items[at], slot = starts[term]; slot < starts[term + 1]; slot++)
          if (totals[items[slot]]) totals[items[slot]] += weights[slot];
      for (let token = first; token < end; token++)
        shares[token] = totals[targets.items[token]] = 1 / totals[targets.items[token]];
      for (let at = sources.starts[pair]; at < sources.starts[pair + 1]; at++)
        for (let term = sources.items[at], slot = starts[term]; slot < starts[term + 1]; slot++)
          links[slot] += weights[slot] * totals[items[slot]];
      for (let token = first; token < end; token++) totals[targets.items[token]] = 0;
    }
  }
  return { partners, counts, links, weights, targets, shares };
}

/** Is told how many times a source term brings a target term. */
export type PartnerVisitor = (target: number, amount: number, source: number) => void;

/** Reads a table as if one of its pairs had never been seen. */
export class TableReader {
  private readonly ownShares: Float32Array;

  constructor(private readonly table: Table) {
    this.ownShares = new Float32Array(table.counts.length);
  }

  /** `sources` are all in pair `own`, if there is one. */
  expect(sources: Int32Array, own: number | undefined, visit: PartnerVisitor): void {
    const { ownShares } = this;
    const { partners, counts, links, weights, targets, shares } = this.table;
    const [first, end] = own === undefined ? [0, 0] : [targets.starts[own], targets.starts[own + 1]];
    for (let token = first; token < end; token++) ownShares[targets.items[token]] = shares[token];
    for (let at = 0; at < sources.length; at++) {
      const term = sources[at];
      if (term < 0) continue;
      const others = counts[term] - (own === undefined ? 0 : 1);
      if (others <= 0) continue;
      for (let slot = partners.starts[term]; slot < partners.starts[term + 1]; slot++) {
        const target = partners.items[slot];
        const amount = (links[slot] - weights[slot] * ownShares[target]) / (others + SMOOTHING);
        if (amount > NEGLIGIBLE) visit(target, amount, term);
      }
    }
    for (let token = first; token < end; token++) ownShares[targets.items[token]] = 0;
  }
}
