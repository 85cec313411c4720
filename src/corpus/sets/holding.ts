// The episodes and series that give nothing to training, wherever their lines turn up.
import { addTo, sum } from '../../base/collections';
import type { HeldPair, Sets } from '../../formats/training/sets';
import { episodeIdOf, type SpilledBatch } from '../build/spill';
import { KeySet, keysOf, mixed } from '../keys';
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

/** Between two of the sets' pairs that were further apart in their episode, a table may have anything. */
const NEIGHBOURING_ROWS = 50;

/**
 * A table has no episodes, but one that was exported keeps their order. So it gives up the held lines, the short ones
 * between two of them, and what stands between two of the `drawn` pairs that are as near as they were in their episode.
 */
function tableTest(tables: readonly SpilledBatch[], sides: KeySet, drawn: readonly HeldPair[]): IsHeld {
  const byKey = new Map(drawn.map((pair) => [mixed(...keysOf(pair.texts)), pair]));
  const isHeld = new Uint8Array(sum(tables.map(({ size }) => size)));
  const starts = new Map<SpilledBatch, number>();
  let place = 0;
  let lastHeld: number | undefined;
  let lastDrawn: { place: number; pair: HeldPair } | undefined;
  for (const table of tables) {
    starts.set(table, place);
    for (let at = 0; at < table.size; at++, place++) {
      if (table.has(at, 'long')) {
        const isLine = isShared(table.keysAt(at), sides);
        if (isLine) isHeld.fill(1, lastHeld ?? place, place + 1);
        lastHeld = isLine ? place : undefined;
      }
      const pair = byKey.size ? byKey.get(mixed(...table.keysAt(at))) : undefined;
      if (!pair) continue;
      if (lastDrawn?.pair.episode === pair.episode) {
        const rows = pair.row - lastDrawn.pair.row;
        if (place - lastDrawn.place <= rows && rows <= NEIGHBOURING_ROWS) isHeld.fill(1, lastDrawn.place, place);
      }
      lastDrawn = { place, pair };
    }
  }
  return (table, at) => isHeld[starts.get(table)! + at] === 1;
}

/** Tells what other batches repeat of the held ones, which may be known only by their `lines` or their `drawn` pairs. */
function copyTest(
  held: readonly SpilledBatch[],
  { lines, drawn }: { lines: readonly number[]; drawn: readonly HeldPair[] },
  batches: readonly SpilledBatch[],
): IsHeld {
  if (!held.length && !lines.length && !drawn.length) return () => false;
  const sides = sidesOf(held);
  for (const key of lines) sides.add(key);
  const copies = new Set(batches.filter((batch) => !batch.head.isTable && isCopy(batch, sides)));
  const inTable = tableTest(
    batches.filter(({ head }) => head.isTable),
    sides,
    drawn,
  );
  return (batch, at) => (batch.head.isTable ? inTable(batch, at) : copies.has(batch));
}

/** Gives a function that says what holds a pair out, if anything does. The sets have been located in the batches. */
export function holdingTest(
  { heldSeries, heldEpisodes = [], seriesEpisodes = [], heldLines, dev, test }: Sets,
  batches: readonly SpilledBatch[],
  { nearDuplicates }: Settings,
): (batch: SpilledBatch, at: number) => 'heldEpisodes' | 'heldSeries' | undefined {
  const [ids, seriesIds] = [heldEpisodes, seriesEpisodes].map((held) => new Set(held.map(({ id }) => id)));
  const episodes = batches.filter((batch) => ids.has(episodeIdOf(batch)));
  const series = batches.filter((batch) => seriesIds.has(episodeIdOf(batch)) || heldSeries.includes(batch.head.series));

  const [inEpisodes, inSeries] = [new Set(episodes), new Set(series)];
  const titles = new Set(heldEpisodes.map(({ episode }) => episode));
  // The sets of earlier versions list no lines.
  const tracesOf = (isAny: boolean, isOwn: (pair: HeldPair) => boolean) => ({
    lines: (isAny && heldLines) || [],
    drawn: heldLines ? [] : [...dev, ...test].filter(isOwn),
  });
  const ofEpisodes = tracesOf(ids.size > 0, ({ episode }) => titles.has(episode));
  const ofSeries = tracesOf(heldSeries.length > 0, (pair) => heldSeries.includes(pair.series));
  const copiesEpisode = copyTest(episodes, ofEpisodes, batches);
  const copiesSeries = nearDuplicates ? () => false : copyTest(series, ofSeries, batches);
  return (batch, at) => {
    if (inSeries.has(batch) || copiesSeries(batch, at)) return 'heldSeries';
    return inEpisodes.has(batch) || copiesEpisode(batch, at) ? 'heldEpisodes' : undefined;
  };
}
