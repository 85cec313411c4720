// The pairs that may be drawn into a set.
import { groupBy } from '../../base/collections';
import type { HeldPair } from '../../formats/training/sets';
import { HIGH_SCORE, MIN_SCORE } from '../../score/thresholds';
import { loadEach, type SpilledBatch } from '../build/spill';
import { thresholdOf, type Settings } from '../settings';
import type { Spot } from './locate';

export function* spotsIn(batches: readonly SpilledBatch[], leastScore = 0): Generator<Spot> {
  for (const batch of batches)
    for (let at = 0; at < batch.size; at++)
      if (batch.has(at, 'mayBeDrawn') && batch.scoreAt(at) >= leastScore) yield { batch, at };
}

export function countCandidates(batches: readonly SpilledBatch[], leastScore = 0): number {
  let count = 0;
  for (const spots = spotsIn(batches, leastScore); !spots.next().done;) count++;
  return count;
}

/** Candidates for each pair that is asked for. Some repeat others, and training keeps some episodes. */
const ROOM = 3;

/** `HIGH_SCORE`, or less where that would leave under half of the pairs, or too few for a size that was asked for. */
export function leastScoreToDraw(batches: readonly SpilledBatch[], settings: Settings): number {
  const scores = Float64Array.from(spotsIn(batches), ({ batch, at }) => batch.scoreAt(at)).sort();
  const median = scores[scores.length >> 1] ?? 0;
  // Most pairs score low and were kept all the same, so the scores say little of this corpus.
  if (median < MIN_SCORE && !thresholdOf(settings)) return 0;
  const enough = settings.size ? (scores.at(-2 * ROOM * settings.size) ?? 0) : 1;
  return Math.min(HIGH_SCORE, median, enough);
}

/** In the order given. */
export async function loadPairs(spots: readonly Spot[]): Promise<HeldPair[]> {
  const byBatch = groupBy(spots, ({ batch }) => batch);
  const loaded = new Map<Spot, HeldPair>();
  for await (const [batch, { textsAt, extrasAt, idAt, bookmarkAt }] of loadEach([...byBatch.keys()])) {
    const { series, episode } = batch.head;
    for (const spot of byBatch.get(batch)!) {
      const { at } = spot;
      const { forms } = extrasAt(at);
      // Copied, since a slice of a text keeps the whole text in memory.
      const texts = structuredClone(textsAt(at));
      const address = structuredClone({ id: idAt(at), bookmark: bookmarkAt(at) });
      loaded.set(spot, { ...address, texts, series, episode, row: batch.rows[at], ...(forms && { forms }) });
    }
  }
  return spots.map((spot) => loaded.get(spot)!);
}
