// The episodes and series that give nothing to training, wherever their lines turn up.
import { addTo } from '../../base/collections';
import type { Sets } from '../../formats/training/sets';
import { episodeIdOf, type SpilledBatch } from '../build/spill';
import { KeySet } from '../keys';
import type { Settings } from '../settings';

/** An episode that shares this many of its longer lines with the held-out ones is another release or translation of one, or a recap. */
const COPY = { share: 1 / 4, lines: 10 };

function* longerLines(batch: SpilledBatch): Generator<readonly number[]> {
  for (let at = 0; at < batch.size; at++) if (batch.has(at, 'long')) yield batch.keysAt(at);
}

function sidesOf(batches: readonly SpilledBatch[]): KeySet {
  const sides = new KeySet();
  for (const batch of batches) for (const keys of longerLines(batch)) for (const key of keys) sides.add(key);
  return sides;
}

const isShared = (keys: readonly number[], sides: KeySet): boolean => sides.has(keys[0]) || sides.has(keys[1]);

function isCopy(episode: SpilledBatch, sides: KeySet): boolean {
  const lines = [...longerLines(episode)];
  return lines.filter((keys) => isShared(keys, sides)).length >= Math.max(COPY.lines, COPY.share * lines.length);
}

/** The lowest keys are a random sample of an episode's lines, and a copy is all but sure to share one of this many. */
const PROBES = 32;
/** A line that this many different episodes have, as a theme song's is, leads to no copy. */
const COMMON_LINE = 3;

/** Each episode with its other translations and releases, in any order of input. */
export function groupCopies(episodes: readonly SpilledBatch[]): SpilledBatch[][] {
  const nameOf = ({ head }: SpilledBatch): string => head.id ?? head.episode;
  const groups: SpilledBatch[][] = [];
  const byProbe = new Map<number, SpilledBatch[][]>();
  for (const episode of episodes.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), 'en'))) {
    const keys = Float64Array.from([...longerLines(episode)].flat()).sort();
    const probes = [...keys.subarray(0, PROBES)].filter((key) => (byProbe.get(key)?.length ?? 0) < COMMON_LINE);
    const likely = new Set(probes.flatMap((key) => byProbe.get(key) ?? []));
    const found = [...likely].find(([first]) => isCopy(episode, sidesOf([first])));
    const group = found ?? [];
    group.push(episode);
    if (found) continue;
    groups.push(group);
    for (const key of probes) addTo(byProbe, key, group);
  }
  return groups;
}

type IsHeld = (batch: SpilledBatch, at: number) => boolean;

/** What frozen sets keep of the episodes that they hold out, to know their lines in a corpus that lacks those episodes. */
export const listLines = (held: readonly SpilledBatch[]): number[] => [
  ...new Set(held.filter(({ head }) => !head.isTable).flatMap((batch) => [...longerLines(batch)].flat())),
];

/** Tells what other batches repeat of the held ones. A table has no episodes, so it goes line by line. */
function copyTest(held: readonly SpilledBatch[], lines: readonly number[], batches: readonly SpilledBatch[]): IsHeld {
  if (!held.length && !lines.length) return () => false;
  const sides = sidesOf(held);
  for (const key of lines) sides.add(key);
  const copies = new Set(batches.filter((batch) => !batch.head.isTable && isCopy(batch, sides)));
  return (batch, at) =>
    batch.head.isTable ? batch.has(at, 'long') && isShared(batch.keysAt(at), sides) : copies.has(batch);
}

/** Gives a function that says what holds a pair out, if anything does. The sets have been located in the batches. */
export function holdingTest(
  { heldSeries, heldEpisodes = [], seriesEpisodes = [], heldLines = [] }: Sets,
  batches: readonly SpilledBatch[],
  { nearDuplicates }: Settings,
): (batch: SpilledBatch, at: number) => 'heldEpisodes' | 'heldSeries' | undefined {
  const [ids, seriesIds] = [heldEpisodes, seriesEpisodes].map((held) => new Set(held.map(({ id }) => id)));
  const episodes = batches.filter((batch) => ids.has(episodeIdOf(batch)));
  const series = batches.filter((batch) => seriesIds.has(episodeIdOf(batch)) || heldSeries.includes(batch.head.series));

  const [inEpisodes, inSeries] = [new Set(episodes), new Set(series)];
  const copiesEpisode = copyTest(episodes, ids.size ? heldLines : [], batches);
  const copiesSeries = nearDuplicates ? () => false : copyTest(series, heldSeries.length ? heldLines : [], batches);
  return (batch, at) => {
    if (inSeries.has(batch) || copiesSeries(batch, at)) return 'heldSeries';
    return inEpisodes.has(batch) || copiesEpisode(batch, at) ? 'heldEpisodes' : undefined;
  };
}
