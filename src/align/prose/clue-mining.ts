// Mining by learned translations, clues and lengths, for any languages.
import { sum } from '../../base/collections';
import { similarity, sumEmbeddings } from '../../meaning';
import { bySide, SIDES, type Pair } from '../../model/pair';
import type { Group } from '../lattice/lattice';
import type { Choice } from '../lattice/search';
import { compress } from './features/run';
import { variantsOf, withParagraphs } from './paragraphs';
import { choosePairs, miningBand, type SentenceCandidate } from './partners';
import { buildPassages } from './passage';
import { RoughScorer } from './rough-scorer';
import { sizesOf, type ProseSentences } from './sentence';
import type { AlignmentStats } from './stats';

/** The rough scores pick so many partners for each sentence, which are then judged in full. */
const RIVALS = 6;
/** A sentence's likest partners after the first show how alike mere strangers are. */
const CROWD = 3;

/** Learned translations score over their deviation, which is reckoned as if there were so many more terms. */
const FEW_TERMS = 10;

/**
 * A candidate's log odds, after a logistic regression on shuffled manuals, novels and dialogue. Each likeness counts by
 * itself, from where it is `even`, and by its margin over the crowd.
 */
const LIKENESSES = {
  learned: { even: 0, own: 0.3, margin: 0.9 },
  clues: { even: 0, own: 0.8, margin: 1.2 },
  meaning: { even: 0.9, own: 4.5, margin: 5 },
};
const WEIGHTS = { bias: 2.7, lengths: 0.9, size: -1 };
const USUAL_LENGTH = 20;
const LEAST_PROBABILITY = 0.4;

type Likeness = keyof typeof LIKENESSES;
type Measured = { readonly items: Group } & Readonly<Record<Likeness, number>>;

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

/** By sentence, its likenesses to its partners, the highest first. */
function rank(singles: readonly Measured[], kind: Likeness, texts: ProseSentences): Pair<number[][]> {
  const ranked = bySide((side) => texts[side].map((): number[] => []));
  for (const single of singles) for (const side of SIDES) ranked[side][single.items[side][0]].push(single[kind]);
  for (const own of ranked.flat()) own.sort((a, b) => b - a);
  return ranked;
}

function weigherOf(kind: Likeness, ranked: Pair<number[][]>): (pair: Measured) => number {
  const { even, own, margin } = LIKENESSES[kind];
  const crowding = ranked.map((side) => side.map((all) => sum(all.slice(1, CROWD + 1)) / CROWD));
  return ({ items, [kind]: likeness }) => {
    const crowd = sum(items.map((run, side) => sum(run.map((at) => crowding[side][at])) / run.length)) / 2;
    return own * (likeness - even) + margin * (likeness - crowd);
  };
}

export function mineByClues(texts: ProseSentences, stats: AlignmentStats): Choice[] {
  const scorer = new RoughScorer(buildPassages(texts, stats), stats);
  const meanings = stats.isUnderstood ? stats.meanings : undefined;
  const measure = (items: Group): Measured => ({
    items,
    learned: scorer.learned.of(items) / Math.sqrt(scorer.learned.stakeOf(items) + FEW_TERMS),
    clues: compress(scorer.byClues(items[0][0], items[0].length, items[1][0], items[1].length)),
    meaning: meanings
      ? similarity(
          ...bySide((side) => sumEmbeddings(items[side].map((at) => meanings.embed(texts[side][at].text, side)))),
        )
      : 0,
  });
  const singles = shortlist(scorer, sizesOf(texts)).map(measure);
  const ranked = rank(singles, 'learned', texts);
  const measured = new Map(singles.map((single) => [single.items.join(' '), single]));
  for (const { items, learned } of singles) {
    if (SIDES.every((side) => learned < ranked[side][items[side][0]][1])) continue;
    for (const variant of variantsOf(texts, items))
      if (!measured.has(variant.join(' '))) measured.set(variant.join(' '), measure(variant));
  }

  const kinds: Likeness[] = meanings ? ['learned', 'clues', 'meaning'] : ['learned', 'clues'];
  const weighers = kinds.map((kind) => weigherOf(kind, kind === 'learned' ? ranked : rank(singles, kind, texts)));
  const candidates = Array.from(measured.values(), (pair): SentenceCandidate => {
    const [a, b] = pair.items;
    const shorter = Math.min(...pair.items.map((run, side) => sum(run.map((at) => texts[side][at].length))));
    const byForm =
      WEIGHTS.lengths * scorer.byLength(a.at(-1)!, a.length, b.at(-1)!, b.length) +
      WEIGHTS.size * Math.log(shorter / USUAL_LENGTH);
    return { items: pair.items, logOdds: WEIGHTS.bias + sum(weighers.map((weigh) => weigh(pair))) + byForm };
  });
  return choosePairs(withParagraphs(texts, candidates), sizesOf(texts)).filter(
    ({ probability }) => probability > LEAST_PROBABILITY,
  );
}
