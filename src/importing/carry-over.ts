// An episode's tracks change when a file is replaced or a style is read otherwise. People's work follows its cues.
import { alignTracks, realign, refitClock } from '../align';
import { groupBy } from '../base/collections';
import type { Learned } from '../learning';
import { withTimes } from '../merge/record';
import { resolveAround } from '../merge/region';
import { sameFiles } from '../merge/sources';
import { moveWork, withInheritedIds, withWorkedCues } from '../merge/tracks';
import { Coverage } from '../model/coverage';
import type { Episode } from '../model/episode';
import { cuePiecesOf, isTouched, type Row } from '../model/row';
import { thresholdOf, withThreshold } from '../model/threshold';

export type Unaligned = Omit<Episode, 'rows' | 'clock'>;

export interface Carried {
  readonly episode: Episode;
  /** The old rows that lost a verdict or a correction, because a new file words their cues otherwise. */
  readonly lost: readonly Row[];
  /** How many cues stayed against the new reading, because they hold work. */
  readonly spared: number;
}

/** `fresh` with the kept rows in the places of their cues. They keep their order, which a person may have chosen. */
function interleave(fresh: readonly Row[], kept: readonly Row[]): Row[] {
  let leader: Row | undefined;
  const waiting = groupBy(kept, (row) => (cuePiecesOf(row).length ? (leader = row) : leader));
  function place(row?: Row): Row[] {
    const rows = waiting.get(row) ?? [];
    waiting.delete(row);
    return rows;
  }
  const held = new Coverage(kept);
  const placed = [
    ...place(),
    ...fresh.flatMap((row) =>
      held
        .overlapping(row)
        .flatMap(place)
        .concat(held.freePart(row) ?? []),
    ),
  ];
  const isKept = new Set(kept);
  let next = 0;
  return placed.map((row) => (isKept.has(row) ? kept[next++] : row));
}

/** `next`, aligned around the work in `old`, whose id and names it takes. */
export function carryOver(old: Episode, next: Unaligned, known?: Learned): Carried {
  const { sources } = next;
  const inherited = withInheritedIds(next, old);
  const tracks = withWorkedCues({ sources, tracks: inherited }, old);
  const { rows: moved, others, pins, lost } = moveWork(old, { sources, tracks });
  const kept = moved.filter(isTouched);
  // A shift belongs to the files that it was typed for.
  const shifts = sameFiles(old, next) ? old.shifts : undefined;

  const { id, series, name, ledger, retimedAt } = old;
  const head = { ...next, id, series, name, tracks, pins, shifts, retimedAt, others, ledger };
  const fresh = alignTracks({ ...head, known });
  let episode: Episode = {
    ...head,
    clock: fresh.clock,
    rows: withThreshold(interleave(fresh.rows, kept), thresholdOf(old.rows)),
  };
  if (old.others?.length) episode = resolveAround(episode, [...kept, ...others!]);
  if (kept.length || shifts?.length) {
    const clock = pins?.length || shifts?.length ? refitClock(episode) : fresh.clock;
    episode = { ...episode, ...realign(episode, { clock, known }) };
  }

  const [{ after: rows }] = withTimes(
    episode,
    { splices: [{ at: 0, before: moved, after: episode.rows }] },
    Date.now(),
  ).splices;
  const read = new Set(inherited.flat());
  return { episode: { ...episode, rows }, lost, spared: tracks.flat().filter((cue) => !read.has(cue)).length };
}
