// The episodes and series that give nothing to training, wherever their lines turn up.
import type { Sets } from '../../formats/training/sets';
import type { SpilledBatch } from '../build/spill';
import { KeySet } from '../keys';
import type { Settings } from '../settings';

/** An episode that shares this many of its longer lines with the held-out ones is another release of one, or a recap. */
const COPY = { share: 1 / 4, lines: 10 };

function* longerLines(batch: SpilledBatch): Generator<readonly number[]> {
  for (let at = 0; at < batch.size; at++) if (batch.has(at, 'long')) yield batch.keysAt(at);
}

type IsHeld = (batch: SpilledBatch, at: number) => boolean;

/** Tells what other batches repeat of the held ones. A table has no episodes, so it goes line by line. */
function copyTest(held: readonly SpilledBatch[], batches: readonly SpilledBatch[]): IsHeld {
  if (!held.length) return () => false;
  const sides = new KeySet();
  for (const batch of held) for (const keys of longerLines(batch)) for (const key of keys) sides.add(key);
  const isShared = (keys: readonly number[]): boolean => sides.has(keys[0]) || sides.has(keys[1]);
  function isCopy(episode: SpilledBatch): boolean {
    const lines = [...longerLines(episode)];
    return lines.filter(isShared).length >= Math.max(COPY.lines, COPY.share * lines.length);
  }
  const copies = new Set(batches.filter((batch) => !batch.head.isTable && isCopy(batch)));
  return (batch, at) => (batch.head.isTable ? batch.has(at, 'long') && isShared(batch.keysAt(at)) : copies.has(batch));
}

/** Gives a function that says what holds a pair out, if anything does. */
export function holdingTest(
  { heldSeries, heldEpisodes = [] }: Sets,
  batches: readonly SpilledBatch[],
  { nearDuplicates }: Settings,
): (batch: SpilledBatch, at: number) => 'heldEpisodes' | 'heldSeries' | undefined {
  // An episode that was imported anew has another id, and one that was renamed another title.
  const present = new Set(batches.map(({ head }) => head.id));
  const ids = new Set<string | undefined>(heldEpisodes.map(({ id }) => id));
  const titles = new Set(heldEpisodes.filter(({ id }) => !present.has(id)).map(({ episode }) => episode));
  const episodes = batches.filter(({ head }) => ids.has(head.id) || titles.has(head.episode));
  const series = batches.filter(({ head }) => heldSeries.includes(head.series));

  const [inEpisodes, inSeries] = [new Set(episodes), new Set(series)];
  const [copiesEpisode, copiesSeries] = [copyTest(episodes, batches), copyTest(nearDuplicates ? [] : series, batches)];
  return (batch, at) => {
    if (inSeries.has(batch) || copiesSeries(batch, at)) return 'heldSeries';
    return inEpisodes.has(batch) || copiesEpisode(batch, at) ? 'heldEpisodes' : undefined;
  };
}
