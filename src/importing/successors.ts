import { groupBy } from '../base/collections';
import type { Cue } from '../model/cue';
import type { Episode } from '../model/episode';
import type { Side } from '../model/pair';

type Tracked = Pick<Episode, 'tracks' | 'sources'>;

/** How far from where it is expected a line that occurs several times may be found, in cues. */
const REACH = 3;

const placesBy = (track: readonly Cue[], keyOf: (cue: Cue) => string): Map<string, number[]> =>
  groupBy(track.keys(), (index) => keyOf(track[index]));

/**
 * For each cue of an old track, its index in the new one, if it survives. In a file that stays, that is the same event
 * with the same text. In a replaced file it is the same text: anywhere if it occurs once, else beside its neighbours.
 */
export function successorsOf(old: Tracked, next: Tracked, side: Side): (number | undefined)[] {
  const [before, after] = [old.tracks[side], next.tracks[side]];
  const identity = ({ sources }: Tracked, cue: Cue) => `${sources[cue.source].hash} ${cue.event} ${cue.text}`;
  const identical = placesBy(after, (cue) => identity(next, cue));
  const successors = before.map((cue) => identical.get(identity(old, cue))?.shift());

  const speaking = new Set(after.map(({ source }) => next.sources[source].hash));
  const isOpen = (index: number) =>
    successors[index] === undefined && !speaking.has(old.sources[before[index].source].hash);
  const taken = new Set(successors);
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
