// Mining by clues and lengths, for any languages.
import type { Choice } from '../lattice/search';
import { choosePairs, miningBand, type SentenceCandidate } from './partners';
import { buildPassages } from './passage';
import { RoughScorer } from './rough-scorer';
import { sizesOf, type ProseSentences } from './sentence';
import type { AlignmentStats } from './stats';

/** The odds, before looking, that a sentence has no translation in the other text. */
const UNTRANSLATED_ODDS = 4;
/** A pair with lower odds, in logarithms, is not even a rival. */
const LEAST_SCORE = 1;
const MOST_RIVALS = 16;
/** A wrong suggestion costs a key; a missed one is lost. */
const LEAST_PROBABILITY = 0.2;

export function mineByClues(texts: ProseSentences, stats: AlignmentStats): Choice[] {
  const sizes = sizesOf(texts);
  const scorer = new RoughScorer(buildPassages(texts, stats), stats);
  const { low, high } = miningBand(sizes);
  const candidates: SentenceCandidate[] = [];
  for (let i = 0; i < sizes[0]; i++) {
    scorer.fill(i, low[i], high[i + 1]);
    const own: SentenceCandidate[] = [];
    for (let j = low[i]; j < high[i + 1]; j++) {
      const logOdds = scorer.of(i, j);
      if (logOdds >= LEAST_SCORE) own.push({ sentences: [i, j], logOdds });
    }
    candidates.push(...own.sort((a, b) => b.logOdds - a.logOdds).slice(0, MOST_RIVALS));
  }
  return choosePairs(candidates, sizes, UNTRANSLATED_ODDS).filter(({ probability }) => probability > LEAST_PROBABILITY);
}
