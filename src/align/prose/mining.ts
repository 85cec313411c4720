// Finds sentences that translate each other wherever they stand: each must be the other's best, and stand out from
// all its rivals and from having no translation at all.
import { bySide } from '../../model/pair';
import type { Group } from '../lattice/lattice';
import type { Choice } from '../lattice/search';
import { bandAround } from './band';
import { Likeness } from './likeness';
import { passagesOf } from './passage';
import { passOf } from './passes';
import { sizesOf, type Sentences } from './sentence';
import { AlignmentStats, type Setting } from './stats';

/** The odds, before looking, that a sentence has no translation in the other text. */
const UNTRANSLATED_ODDS = 4;
/** In a short text, length alone would otherwise single a sentence out. */
const FEWEST_RIVALS = 25;
/** A wrong suggestion costs a key; a missed one is lost. */
const LEAST_PROBABILITY = 0.2;

/** Two texts of 10,000 sentences are searched whole, and longer ones about their diagonal. */
const MOST_PAIRS = 1e8;

export function minedPairs(texts: Sentences, lesson: AlignmentStats): Choice[] {
  const sizes = sizesOf(texts);
  const likeness = new Likeness(passagesOf(texts, lesson), lesson);
  const { low, high } = bandAround(
    [],
    sizes,
    Math.min(sizes[0] + sizes[1], Math.ceil((2 * MOST_PAIRS) / Math.min(...sizes))),
  );
  const best = bySide((side) => new Float64Array(sizes[side]));
  const totals = bySide((side) => new Float64Array(sizes[side]));
  const partners = bySide((side) => new Int32Array(sizes[side]));
  for (let i = 0; i < sizes[0]; i++) {
    likeness.fill(i, low[i], high[i + 1]);
    for (let j = low[i]; j < high[i + 1]; j++) {
      const score = likeness.of(i, j);
      if (score < 1) continue;
      const odds = Math.exp(Math.min(score, 600));
      totals[0][i] += odds;
      totals[1][j] += odds;
      if (odds > best[0][i]) [best[0][i], partners[0][i]] = [odds, j];
      if (odds > best[1][j]) [best[1][j], partners[1][j]] = [odds, i];
    }
  }
  const none = UNTRANSLATED_ODDS * Math.max(...sizes, FEWEST_RIVALS);
  return texts[0].flatMap((_, i) => {
    const [j, odds] = [partners[0][i], best[0][i]];
    const probability = odds / (totals[0][i] + totals[1][j] - odds + none);
    return partners[1][j] === i && probability > LEAST_PROBABILITY ? [{ items: [[i], [j]] as Group, probability }] : [];
  });
}

export const isLikely = ({ probability }: Choice): boolean => probability > 0.5;

/** Mines twice: the words of the pairs found first lead to more. */
export function mine(texts: Sentences, setting: Setting): Choice[] {
  const first = minedPairs(texts, new AlignmentStats(texts, setting))
    .filter(isLikely)
    .map(({ items }) => items);
  return minedPairs(texts, passOf(texts, setting, first).lesson);
}

/** Short stock phrases turn up anywhere. Only a longer pair, and a sure one, shows that the texts are related there. */
export const isTelling = (texts: Sentences, { items, probability }: Choice): boolean =>
  probability > 0.95 && items.every(([at], side) => texts[side][at].length > 12);

/** Among what an alignment in order left unpaired. Where it paired most sentences, a stray likeness is likelier chance. */
export function movedPairs(texts: Sentences, lesson: AlignmentStats): Choice[] {
  const isLoose = texts.some((left, side) => left.length > lesson.texts[side].length / 2);
  return minedPairs(texts, lesson).filter((pair) => (isLoose ? isLikely(pair) : isTelling(texts, pair)));
}
