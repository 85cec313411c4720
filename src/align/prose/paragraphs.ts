// What paragraphs say in mining. Two texts may share whole paragraphs, or only sentences.
import { sum } from '../../base/collections';
import { clamp } from '../../base/statistics';
import { bySide, SIDES, type Side } from '../../model/pair';
import type { Group } from '../lattice/lattice';
import { choosePairs, type SentenceCandidate } from './partners';
import { LONGEST_RUN } from './rough-scorer';
import { goesOn, sizesOf, type ProseSentences } from './sentence';

/** In log odds. A loose end costs where the texts share paragraphs, and a further sentence where they do not. */
const COST = { looseEnd: 5, furtherSentence: 4 };
/** The texts share paragraphs if their pairs have at most this share of the loose ends that chance would give. */
const FEW_LOOSE_ENDS = 3 / 8;
/** For a pair that goes on from another, in the same paragraph of each text. */
const NEIGHBOUR = 4;

/** The pair with more of its paragraph on one side, and the pairs just before and after it in both paragraphs. */
export function variantsOf(texts: ProseSentences, pair: Group): Group[] {
  const joins = (side: Side, at: number): boolean => goesOn(texts[side], at);
  const variants: Group[] = [];
  for (const side of SIDES) {
    const [own] = pair[side];
    for (let first = own; first > own - LONGEST_RUN && (first === own || joins(side, first)); first--)
      for (let last = own; last < first + LONGEST_RUN && (last === own || joins(side, last - 1)); last++) {
        const run = Array.from({ length: last - first + 1 }, (_, step) => first + step);
        variants.push(side ? [pair[0], run] : [run, pair[1]]);
      }
  }
  for (const step of [-1, 1])
    if (SIDES.every((side) => joins(side, pair[side][0] + Math.min(0, step))))
      variants.push(bySide((side) => [pair[side][0] + step]));
  return variants;
}

/** At how many of its two ends a pair stops inside a paragraph on one side only. */
function looseEndsOf(texts: ProseSentences, [a, b]: Group): number {
  const differ = (i: number, j: number): number => Number(goesOn(texts[0], i) !== goesOn(texts[1], j));
  return differ(a[0] - 1, b[0] - 1) + differ(a.at(-1)!, b.at(-1)!);
}

function withEnds(texts: ProseSentences, candidates: SentenceCandidate[]): SentenceCandidate[] {
  const pairs = choosePairs(candidates, sizesOf(texts));
  const [a, b] = texts.map((own) => own.filter((_, at) => goesOn(own, at)).length / (own.length || 1));
  const byChance = 2 * (a + b - 2 * a * b) * sum(pairs.map(({ probability }) => probability));
  const met = sum(pairs.map(({ items, probability }) => probability * looseEndsOf(texts, items)));
  const sharing = clamp((1 - (met + 1) / (byChance + 2)) / (1 - FEW_LOOSE_ENDS), 0, 1);
  return candidates.map(({ items, logOdds }) => {
    const byEnds = COST.looseEnd * looseEndsOf(texts, items);
    const bySize = COST.furtherSentence * (items[0].length + items[1].length - 2);
    return { items, logOdds: logOdds - sharing * byEnds - (1 - sharing) * bySize };
  });
}

function withNeighbours(texts: ProseSentences, candidates: SentenceCandidate[]): SentenceCandidate[] {
  const [starts, ends] = [new Map<string, number>(), new Map<string, number>()];
  for (const { items, probability } of choosePairs(candidates, sizesOf(texts))) {
    const [before, last] = [items.map(([first]) => first - 1), items.map((run) => run.at(-1)!)];
    if (SIDES.every((side) => goesOn(texts[side], last[side]))) starts.set(`${last.map((at) => at + 1)}`, probability);
    if (SIDES.every((side) => goesOn(texts[side], before[side]))) ends.set(`${before}`, probability);
  }
  return candidates.map(({ items, logOdds }) => {
    const near = [starts.get(`${items.map(([first]) => first)}`), ends.get(`${items.map((run) => run.at(-1))}`)];
    return { items, logOdds: logOdds + NEIGHBOUR * Math.max(near[0] ?? 0, near[1] ?? 0) };
  });
}

export const withParagraphs = (texts: ProseSentences, candidates: SentenceCandidate[]): SentenceCandidate[] =>
  withNeighbours(texts, withEnds(texts, candidates));
