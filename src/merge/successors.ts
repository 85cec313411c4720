import { groupBy } from '../base/collections';
import type { Cue } from '../model/cue';
import { cueIdsOf, type Tracked } from '../model/cue-ids';
import type { Side } from '../model/pair';

/** How far from where it is expected a line that occurs several times may be found, in cues. */
const REACH = 3;

const fileOf = ({ sources }: Tracked, side: Side): string => (sources[side] ?? sources[0]).hash;

/** Whether the file that a cue of `old` came from still gives `next` its cues of that side. */
export const isStillRead = (old: Tracked, next: Tracked, side: Side, cue: Cue): boolean =>
  cue.borrowed
    ? next.sources.some(({ hash }) => hash === old.sources[cue.source].hash)
    : fileOf(old, side) === fileOf(next, side);

const placesBy = (track: readonly Cue[], keyOf: (cue: Cue) => string): Map<string, number[]> =>
  groupBy(track.keys(), (index) => keyOf(track[index]));

/**
 * For each cue of an old track, its index in the new one, if it survives. In a file that stays, that is the cue with its
 * id. In a replaced file it is the same text: anywhere if it occurs once, else beside its neighbours.
 */
export function successorsOf(old: Tracked, next: Tracked, side: Side): (number | undefined)[] {
  const [before, after] = [old.tracks[side], next.tracks[side]];
  const indexById = new Map(cueIdsOf(next)[side].map((id, index) => [id, index]));
  const successors = cueIdsOf(old)[side].map((id) => indexById.get(id));

  const taken = new Set(successors);
  // A cue that inherited its id has its own again when its file is read anew.
  const eventOf = ({ sources }: Tracked, { source, event }: Cue): string => `${sources[source].hash} ${event}`;
  const byEvent = placesBy(after, (cue) => eventOf(next, cue));
  before.forEach((cue, index) => {
    taken.add((successors[index] ??= byEvent.get(eventOf(old, cue))?.find((at) => !taken.has(at))));
  });

  const isOpen = (index: number) => successors[index] === undefined && !isStillRead(old, next, side, before[index]);
  function take(index: number, candidates: readonly number[]): void {
    const found = candidates.find((at) => !taken.has(at) && after[at]?.text === before[index].text);
    taken.add((successors[index] = found));
  }

  const [was, is] = [before, after].map((track) => placesBy(track, ({ text }) => text));
  for (const [text, places] of was) {
    if (places.length === 1 && is.get(text)?.length === 1 && isOpen(places[0])) take(places[0], is.get(text)!);
  }
  for (const step of [1, -1]) {
    let last = step > 0 ? -1 : after.length;
    for (const index of step > 0 ? before.keys() : [...before.keys()].reverse()) {
      if (isOpen(index))
        take(
          index,
          Array.from({ length: REACH }, (_, away) => last + step * (away + 1)),
        );
      last = successors[index] ?? last;
    }
  }
  return successors;
}
