// Which batches give nothing to training.
import type { Sets } from '../../formats/training/sets';
import type { SpilledBatch } from '../build/spill';
import { KeySet } from '../keys';
import type { Settings } from '../settings';

/** An episode that shares this many of its longer lines with the held-out ones is another release of one, or a recap. */
const COPY = { share: 1 / 4, lines: 10 };

function* longerLines(batch: SpilledBatch): Generator<readonly number[]> {
  for (let at = 0; at < batch.size; at++) if (batch.has(at, 'long')) yield batch.keysAt(at);
}

function findCopies(held: readonly SpilledBatch[], batches: readonly SpilledBatch[]): SpilledBatch[] {
  if (!held.length) return [];
  const sides = new KeySet();
  for (const batch of held) for (const keys of longerLines(batch)) for (const key of keys) sides.add(key);
  return batches.filter((batch) => {
    if (batch.head.isTable) return false;
    const lines = [...longerLines(batch)];
    const shared = lines.filter((keys) => sides.has(keys[0]) || sides.has(keys[1])).length;
    return shared >= Math.max(COPY.lines, COPY.share * lines.length);
  });
}

export function findHeldBatches(
  { heldSeries, heldEpisodes = [] }: Sets,
  batches: readonly SpilledBatch[],
  { nearDuplicates }: Settings,
): Map<SpilledBatch, 'heldEpisodes' | 'heldSeries'> {
  // An episode that was imported anew has another id, and one that was renamed another title.
  const present = new Set(batches.map(({ head }) => head.id));
  const ids = new Set<string | undefined>(heldEpisodes.map(({ id }) => id));
  const titles = new Set(heldEpisodes.filter(({ id }) => !present.has(id)).map(({ episode }) => episode));
  const episodes = batches.filter(({ head }) => ids.has(head.id) || titles.has(head.episode));
  const series = batches.filter(({ head }) => heldSeries.includes(head.series));

  const held = new Map<SpilledBatch, 'heldEpisodes' | 'heldSeries'>();
  for (const batch of [...episodes, ...findCopies(episodes, batches)]) held.set(batch, 'heldEpisodes');
  for (const batch of [...series, ...(nearDuplicates ? [] : findCopies(series, batches))])
    held.set(batch, 'heldSeries');
  return held;
}
