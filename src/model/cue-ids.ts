// Rows count cues by their place in the tracks, which shifts when a style is read otherwise or a file is replaced.
// Whatever must outlive that, such as the ledger and the undo history, names cues by these ids.
import type { Episode, Tracks } from './episode';
import { bySide, type Pair, type Side } from './pair';

export type Tracked = Pick<Episode, 'tracks' | 'sources'>;

/** Enough of a file's hash to tell it from the others of one episode. */
const HASH_DIGITS = 8;

export const cueId = (side: Side, fileHash: string, event: number): string =>
  `${side}:${fileHash.slice(0, HASH_DIGITS)}:${event}`;

/** What is left is the same when the files are imported with their languages the other way round. */
export const withoutSide = (id: string): string => (id[1] === ':' ? id.slice(2) : id);

const known = new WeakMap<Tracks, Pair<string[]>>();

/** Each cue's id, which is the same in every copy of an episode. */
export function cueIdsOf({ tracks, sources }: Tracked): Pair<readonly string[]> {
  if (!known.has(tracks)) {
    const ids = bySide((side) => {
      const taken = new Set<string>();
      return tracks[side].map((cue) => {
        let id = cue.id ?? cueId(side, sources[cue.source].hash, cue.event);
        // One event may give several cues.
        while (taken.has(id)) id += '+';
        taken.add(id);
        return id;
      });
    });
    known.set(tracks, ids);
  }
  return known.get(tracks)!;
}
