// Whether one text translates the other, from how much better they align than they do with one of them read backwards.
import { sum } from '../../base/collections';
import { haveFunctionWords } from '../../languages/function-words';
import { shareHan } from '../../languages/pairs';
import { glossesFor } from '../../meaning';
import { bySide } from '../../model/pair';
import type { Group } from '../lattice/lattice';
import type { Choice } from '../lattice/search';
import { samplePassages } from './band';
import { mineByClues } from './clue-mining';
import { surplusOf } from './guide';
import { isLikely, minePairs, provesRelation } from './mining';
import { roughGuide } from './passes';
import { sizesOf, textsOf, type ProseSentences } from './sentence';
import { AlignmentStats, type ProseContext } from './stats';

/**
 * - `parallel`: a translation, in order.
 * - `comparable`: some sentences are translations, in no order.
 * - `unrelated`: none are.
 * - `unproven`: no order shows clearly, but the texts or their languages offer little to go by.
 * - `baseless`: as `unproven`, but they align no better than with one read backwards.
 * - `short`: too short to tell.
 */
export type Parallelism = 'parallel' | 'comparable' | 'unrelated' | 'unproven' | 'baseless' | 'short';

/** Of the shorter text, this many passages are looked at. */
const PASSAGES = 3;
/** Unrelated texts stay below 3. */
export const CLEAR_LEAD = 4;
/** Few translations fall below this, and few unrelated texts reach it. */
const LEAST_LEAD = 1.5;
/** No shuffled text comes near this, so its sentences need not be sought out of order. */
const OVERWHELMING_LEAD = 25;
/** A recap or a song in common does not make two episodes the same. */
const LEAST_PAIRED = 0.3;
const FEWEST_TO_DOUBT = 12;
const FEWEST_TO_REFUSE = 40;
/** In comparable texts, this share of the shorter is in pairs that prove a relation, or in mined pairs of any kind. */
const [PROVING_SHARE, MINED_SHARE] = [0.02, 0.06];

/** Without shared characters or a dictionary, a free translation can look like none. */
const areWordsKnown = ({ languages }: ProseContext): boolean =>
  shareHan(languages) || glossesFor(languages) !== undefined;

/** How many mined pairs lie off the guide. A passage that was moved whole counts once. */
function countJumps(mined: readonly Choice[], guided: readonly Group[]): number {
  const partners = new Map(guided.flatMap(([a, b]) => a.map((at) => [at, b])));
  const astray = mined.map(({ items }) => [items[0][0], items[1][0]]).filter(([i, j]) => !partners.get(i)?.includes(j));
  return astray.filter(([i, j], at) => {
    const [lastI, lastJ] = astray[at - 1] ?? [Infinity, Infinity];
    return j < lastJ || Math.abs(j - lastJ - (i - lastI)) > 1;
  }).length;
}

/** Learned terms widen the leads of unrelated texts too, by up to this many times. So many a sentence double their variance. */
const [MOST_SPREAD, NOISY_TERMS] = [1.7, 10];

function spreadOf({ texts, translator }: AlignmentStats): number {
  const terms = translator.compare(textsOf(texts)).stakeOf(bySide((side) => [...texts[side].keys()]));
  return Math.min(MOST_SPREAD, Math.sqrt(1 + terms / (sum(sizesOf(texts)) || 1) / NOISY_TERMS));
}

/** A rough alignment, and its lead over the backward reading, divided by the root of the number of sentences. */
export function measureOrder(stats: AlignmentStats): { lead: number; pairs: readonly Group[] } {
  const { texts } = stats;
  const size = Math.min(...sizesOf(texts));
  const guide = roughGuide(texts, stats);
  const leastLead = surplusOf(guide, size) / Math.sqrt(size);
  if (size >= FEWEST_TO_REFUSE && leastLead > OVERWHELMING_LEAD) return { lead: leastLead, pairs: guide.pairs };
  const backwards = roughGuide([texts[0], texts[1].toReversed()], stats).score;
  return { lead: (guide.score - backwards) / Math.sqrt(size) / spreadOf(stats), pairs: guide.pairs };
}

export function measureParallelism(whole: ProseSentences, setting: ProseContext): Parallelism {
  const shorter = +(whole[1].length < whole[0].length);
  const texts = bySide((side) =>
    side === shorter ? samplePassages(whole[side].length, PASSAGES).map((at) => whole[side][at]) : whole[side],
  );
  const size = Math.min(...sizesOf(texts));
  const stats = new AlignmentStats(texts, setting);
  const { lead, pairs } = measureOrder(stats);
  const isMostlyPaired = pairs.length >= LEAST_PAIRED * size;
  if (isMostlyPaired && lead > OVERWHELMING_LEAD) return 'parallel';
  const mined = mineByClues(texts, stats).filter(isLikely);

  const isShuffled = countJumps(mined, pairs) >= Math.max(2, mined.length / 4);
  const keepsOrder = isMostlyPaired && !isShuffled;
  if (keepsOrder && lead > CLEAR_LEAD) return 'parallel';
  if (size < FEWEST_TO_DOUBT) return isShuffled ? 'comparable' : 'short';
  if (keepsOrder && lead > CLEAR_LEAD / 2) return 'unproven';

  const proving = (stats.alignsByMeaning ? minePairs(texts, stats) : mined).filter((pair) =>
    provesRelation(texts, pair),
  );
  if (proving.length >= Math.max(2, PROVING_SHARE * size) || mined.length >= Math.max(2, MINED_SHARE * size))
    return 'comparable';
  if (size < FEWEST_TO_REFUSE || !haveFunctionWords(setting.languages))
    return lead > LEAST_LEAD ? 'unproven' : isShuffled ? 'comparable' : 'baseless';
  return areWordsKnown(setting) ? 'unrelated' : 'comparable';
}
