// Finds sentences that translate each other wherever they stand.
import { groupsOf } from '../../base/collections';
import { bySide } from '../../model/pair';
import type { Group } from '../lattice/lattice';
import type { Choice } from '../lattice/search';
import { mineByClues } from './clue-mining';
import { mineByMeaning } from './meaning-mining';
import { learnFromPairs } from './passes';
import type { ProseSentences } from './sentence';
import type { AlignmentStats, ProseContext } from './stats';

/** Copies of a sentence would be each other's rivals, so one stands for all, and they are then paired in order. */
export function minePairs(texts: ProseSentences, stats: AlignmentStats): Choice[] {
  const copies = bySide((side) => groupsOf(texts[side].keys(), (at) => texts[side][at].text));
  const distinct = bySide((side) => copies[side].map(([first]) => texts[side][first]));
  return (stats.alignsByMeaning ? mineByMeaning : mineByClues)(distinct, stats).flatMap(({ items, probability }) => {
    if (items.some(({ length }) => length > 1))
      return [{ items: bySide((side) => items[side].map((at) => copies[side][at][0])), probability }];
    const [own, others] = bySide((side) => copies[side][items[side][0]]);
    return own.slice(0, others.length).map((i, copy): Choice => ({ items: [[i], [others[copy]]], probability }));
  });
}

export const isLikely = ({ probability }: Choice): boolean => probability > 0.5;

/** A round that adds less than this share of pairs is the last. */
const LEAST_GROWTH = 0.03;
const MOST_ROUNDS = 5;

/** Mines in rounds: what the pairs of one teach leads to more in the next. */
export function mine(texts: ProseSentences, setting: ProseContext): Choice[] {
  let taught: Group[] = [];
  for (let round = 1; ; round++) {
    const pairs = minePairs(texts, learnFromPairs(texts, setting, taught).stats);
    const likely = pairs.filter(isLikely).map(({ items }) => items);
    if (round === MOST_ROUNDS || likely.length <= taught.length * (1 + LEAST_GROWTH)) return pairs;
    taught = likely;
  }
}

/** Short stock phrases turn up anywhere. Only a longer pair, and a sure one, shows that the texts are related there. */
export const provesRelation = (texts: ProseSentences, { items, probability }: Choice): boolean =>
  probability > 0.95 && items.every(([at], side) => texts[side][at].length > 12);

/** Among what an alignment in order left unpaired. Where it paired most sentences, a stray likeness is likelier chance. */
export function findMovedPairs(texts: ProseSentences, stats: AlignmentStats): Choice[] {
  const isLoose = texts.some((left, side) => left.length > stats.texts[side].length / 2);
  return minePairs(texts, stats).filter((pair) => (isLoose ? isLikely(pair) : provesRelation(texts, pair)));
}
