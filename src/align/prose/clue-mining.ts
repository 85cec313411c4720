// Mining by learned translations, clues and lengths, for any languages.
import { sum } from '../../base/collections';
import { bySide, SIDES, type Pair, type Side } from '../../model/pair';
import type { Group } from '../lattice/lattice';
import type { Choice } from '../lattice/search';
import { compress } from './features/run';
import { choosePairs, miningBand, type SentenceCandidate } from './partners';
import { buildPassages } from './passage';
import { LONGEST_RUN, RoughScorer } from './rough-scorer';
import { goesOn, sizesOf, type ProseSentences } from './sentence';
import type { AlignmentStats } from './stats';

/** The rough scores pick so many partners for each sentence, which are then judged in full. */
const RIVALS = 6;
/** A sentence's likest partners after the first show how alike mere strangers are. */
const CROWD = 3;

/** A likeness is a score over its deviation, which is reckoned as if there were so many more terms. */
const FEW_TERMS = 10;

/** A candidate's log odds: rounded from a logistic regression on shuffled manuals, novels and films. */
const WEIGHTS = { bias: 2.5, likeness: 0.35, margin: 1.1, clues: 0.8, lengths: 0.7, looseEnds: -5 };
/** For a pair that goes on from another, in the same paragraph of each text. */
const NEIGHBOUR = 4;
const LEAST_PROBABILITY = 0.4;

interface Rival {
  readonly sentence: number;
  readonly score: number;
}

function keepIfHigh(rivals: Rival[], sentence: number, score: number): void {
  if (rivals.length === RIVALS && score <= rivals[RIVALS - 1].score) return;
  rivals.push({ sentence, score });
  rivals.sort((a, b) => b.score - a.score).splice(RIVALS);
}

/** The pairs of single sentences in which either is among the other's likeliest. */
function shortlist(scorer: RoughScorer, sizes: Pair<number>): Group[] {
  const { low, high } = miningBand(sizes);
  const rivals = bySide((side) => Array.from({ length: sizes[side] }, (): Rival[] => []));
  for (let i = 0; i < sizes[0]; i++) {
    scorer.fill(i, low[i], high[i + 1]);
    for (let j = low[i]; j < high[i + 1]; j++) {
      const score = scorer.of(i, j);
      keepIfHigh(rivals[0][i], j, score);
      keepIfHigh(rivals[1][j], i, score);
    }
  }
  const partners = rivals[0].map((own) => new Set(own.map(({ sentence }) => sentence)));
  rivals[1].forEach((own, j) => own.forEach(({ sentence }) => partners[sentence].add(j)));
  return partners.flatMap((own, i) => Array.from(own, (j): Group => [[i], [j]]));
}

/** The pair with more of its paragraph on one side, and the pairs just before and after it in both paragraphs. */
function variantsOf(texts: ProseSentences, pair: Group): Group[] {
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

export function mineByClues(texts: ProseSentences, stats: AlignmentStats): Choice[] {
  const scorer = new RoughScorer(buildPassages(texts, stats), stats);
  const measure = (items: Group) => {
    const [[i], [j], a, b] = [items[0], items[1], items[0].length, items[1].length];
    const likeness = scorer.learned.of(items) / Math.sqrt(scorer.learned.stakeOf(items) + FEW_TERMS);
    return {
      items,
      likeness,
      clues: compress(scorer.byClues(i, a, j, b)),
      lengths: scorer.byLength(i + a - 1, a, j + b - 1, b),
    };
  };
  const singles = shortlist(scorer, sizesOf(texts)).map(measure);
  const ranked = bySide((side) => texts[side].map((): number[] => []));
  for (const { items, likeness } of singles) for (const side of SIDES) ranked[side][items[side][0]].push(likeness);
  for (const own of ranked.flat()) own.sort((a, b) => b - a);
  const crowding = bySide((side) => ranked[side].map((own) => sum(own.slice(1, CROWD + 1)) / CROWD));

  const measured = new Map(singles.map((each) => [each.items.join(' '), each]));
  for (const { items, likeness } of singles) {
    if (SIDES.every((side) => likeness < ranked[side][items[side][0]][1])) continue;
    for (const variant of variantsOf(texts, items))
      if (!measured.has(variant.join(' '))) measured.set(variant.join(' '), measure(variant));
  }
  const candidates = Array.from(measured.values(), ({ items, likeness, clues, lengths }): SentenceCandidate => {
    const crowd = sum(SIDES.map((side) => sum(items[side].map((at) => crowding[side][at])) / items[side].length)) / 2;
    const byLikeness = WEIGHTS.likeness * likeness + WEIGHTS.margin * (likeness - crowd);
    const byForm = WEIGHTS.clues * clues + WEIGHTS.lengths * lengths + WEIGHTS.looseEnds * looseEndsOf(texts, items);
    return { items, logOdds: WEIGHTS.bias + byLikeness + byForm };
  });
  return choosePairs(withNeighbours(texts, candidates), sizesOf(texts)).filter(
    ({ probability }) => probability > LEAST_PROBABILITY,
  );
}
