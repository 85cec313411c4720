// The groups that the search chose, each with those that it passed over, and what those say against it.
import { sum } from '../base/collections';
import { bySide, SIDES, type Side } from '../model/pair';
import { isPair, type Group, type Lattice } from './lattice/lattice';
import { bestAlignment, type Choice } from './lattice/search';

export interface Contest extends Choice {
  /** The other likely groups that hold any of its items. */
  readonly rivals: readonly Choice[];
}

export function findContests(lattice: Lattice, scores: Float64Array): Contest[] {
  const { chosen, rivals } = bestAlignment(lattice, scores);
  const contests = chosen.map(({ items, probability }) => ({ items, probability, rivals: [] as Choice[] }));
  const owners = bySide((): (typeof contests)[number][] => []);
  for (const contest of contests)
    for (const side of SIDES) for (const item of contest.items[side]) owners[side][item] = contest;
  for (const rival of rivals) {
    for (const side of SIDES) {
      for (const item of rival.items[side]) {
        const own = owners[side][item].rivals;
        if (own.at(-1) !== rival) own.push(rival);
      }
    }
  }
  return contests;
}

const sizeOf = (group: Group): number => group[0].length + group[1].length;

const holds = (whole: Group, part: Group): boolean =>
  SIDES.every((side) => part[side].every((item) => whole[side].includes(item)));

/**
 * The probability that a pair is made of whole true pairs, so that a rival which only divides it is no doubt. It is
 * that of the item most at risk.
 */
export function soundness({ items, probability, rivals }: Contest): number {
  const parts = rivals.filter((rival) => isPair(rival.items) && holds(items, rival.items));
  if (!parts.length) return probability;
  const inParts = (side: Side, item: number) =>
    sum(parts.filter((part) => part.items[side].includes(item)).map((part) => part.probability));
  return Math.min(
    1,
    probability + Math.min(...SIDES.flatMap((side) => items[side].map((item) => inParts(side, item)))),
  );
}

/** Names the way in which the likeliest rival differs, as a key of `REASONS`. */
export function disagreement({ items: group, rivals }: Contest): string {
  if (!isPair(group)) return 'partner';
  const rival = rivals.toSorted((a, b) => b.probability - a.probability).find(({ items }) => isPair(items))?.items;
  if (!rival) return 'weak';
  if (holds(rival, group)) return 'merge';
  if (!holds(group, rival)) return 'boundary';
  const alone = rivals.some(({ items }) => sizeOf(items) === 1 && !holds(rival, items));
  if (alone) return 'extra';
  return SIDES.every((side) => rival[side].length < group[side].length) ? 'split' : 'boundary';
}
