// Mining by the model of meaning. Cosines pick a few candidates for each sentence, and those are judged in full.
import { dot, magnitude, type Embedding } from '../../meaning';
import { bySide, type Pair } from '../../model/pair';
import type { Choice } from '../lattice/search';
import { compress } from './features/run';
import { choosePairs, miningBand, type SentenceCandidate } from './partners';
import { buildPassages } from './passage';
import { LEARNED_SHARE, RoughScorer } from './rough-scorer';
import { sizesOf, type ProseSentences } from './sentence';
import type { AlignmentStats } from './stats';

/** The nearest sentences that are kept for each, and the cosine that a candidate needs. */
const NEAREST = 4;
const LEAST_COSINE = 0.35;
/** A candidate this far below both sentences' nearest is not judged. */
const MOST_LAG = 0.2;

/** A candidate's log-odds, from a logistic regression on lines shuffled among as many strangers. */
const WEIGHTS = { bias: 4.2, margin: 12.6, distinct: 0.74, clues: 0.22 };

/** Long sentences on one topic look alike to a model of dialogue, so those over this many letters must show more. */
const [LONG_LINE, LENGTH_PENALTY] = [15, 6];

const LEAST_PROBABILITY = 0.3;

interface Neighbour {
  readonly sentence: number;
  readonly cosine: number;
}

function keepIfNear(nearest: Neighbour[], sentence: number, cosine: number): void {
  if (nearest.length === NEAREST && cosine <= nearest[NEAREST - 1].cosine) return;
  nearest.push({ sentence, cosine });
  nearest.sort((a, b) => b.cosine - a.cosine).splice(NEAREST);
}

/** For each sentence, its nearest in the other text, the nearest first. */
function findNeighbours(embeddings: Pair<Embedding[]>): Pair<Neighbour[][]> {
  const neighbours = bySide((side) => embeddings[side].map((): Neighbour[] => []));
  const magnitudes = bySide((side) => Float64Array.from(embeddings[side], (embedding) => magnitude(embedding) || 1));
  const { low, high } = miningBand(bySide((side) => embeddings[side].length));
  embeddings[0].forEach((embedding, i) => {
    for (let j = low[i]; j < high[i + 1]; j++) {
      const cosine = dot(embedding, 0, embeddings[1][j], 0) / (magnitudes[0][i] * magnitudes[1][j]);
      if (cosine < LEAST_COSINE / 2) continue;
      keepIfNear(neighbours[0][i], j, cosine);
      keepIfNear(neighbours[1][j], i, cosine);
    }
  });
  return neighbours;
}

/** High for a stock phrase, which is near to many sentences and so proves little by being near to one. */
const crowding = (nearest: readonly Neighbour[]): number =>
  nearest.reduce((sum, { cosine }) => sum + cosine, (NEAREST - nearest.length) * (LEAST_COSINE / 2)) / NEAREST;

export function mineByMeaning(texts: ProseSentences, stats: AlignmentStats): Choice[] {
  const sizes = sizesOf(texts);
  const meanings = stats.meanings!;
  const embeddings = bySide((side) => texts[side].map(({ text }) => meanings.embed(text, side)));
  const neighbours = findNeighbours(embeddings);
  const scorer = new RoughScorer(buildPassages(texts, stats), stats);
  const candidates: SentenceCandidate[] = [];
  neighbours[0].forEach((nearest, i) => {
    for (const { sentence: j, cosine } of nearest) {
      const lag = Math.min(nearest[0].cosine, neighbours[1][j][0].cosine) - cosine;
      if (cosine < LEAST_COSINE || lag > MOST_LAG) continue;
      scorer.fillClues(i, j, j + 1);
      const margin = cosine - (crowding(nearest) + crowding(neighbours[1][j])) / 2;
      const distinct = meanings.model.distinguish([texts[0][i].text, texts[1][j].text]);
      const clues = compress(scorer.of(i, j) + LEARNED_SHARE * scorer.learned.of([[i], [j]]));
      const logOdds = WEIGHTS.bias + WEIGHTS.margin * margin + WEIGHTS.distinct * distinct + WEIGHTS.clues * clues;
      const excess = Math.max(0, Math.log(Math.min(texts[0][i].length, texts[1][j].length) / LONG_LINE));
      candidates.push({ items: [[i], [j]], logOdds: logOdds - LENGTH_PENALTY * excess });
    }
  });
  return choosePairs(candidates, sizes).filter(({ probability }) => probability > LEAST_PROBABILITY);
}
