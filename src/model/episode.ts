import { digest } from '../base/hash';
import type { ClockMap, Shift } from './clock';
import type { Choices, Cue, CueKind, Source } from './cue';
import type { Pair } from './pair';
import type { Row } from './row';

/** The cues to align, each side in time order (a text in reading order). */
export type Tracks = Pair<readonly Cue[]>;

export interface Episode {
  /** Drawn from the first sources' content, so that two people who import the same files hold the same episode. */
  readonly id: string;
  readonly series: string;
  readonly name: string;
  /** BCP 47 codes. */
  readonly languages: Pair<string>;
  readonly sources: readonly Source[];
  readonly choices?: Choices;
  readonly tracks: Tracks;
  /** How many events were set aside, by kind. The events themselves stay in the source files. */
  readonly aside: Partial<Record<CueKind, number>>;
  /** The version of Awase that read its files and aligned it. Absent if that was the first release. */
  readonly madeWith?: string;
  /** Fitted through the pins, with the shifts laid over it. */
  readonly clock: ClockMap;
  readonly shifts?: readonly Shift[];
  /** Cues that the annotator said belong together, as indexes into the two tracks. They hold the clock. */
  readonly pins?: readonly Pair<number>[];
  /** When a person last changed the clock. */
  readonly retimedAt?: number;
  /** Invariant: their pieces cover the text of every cue in the tracks exactly once. */
  readonly rows: readonly Row[];
  /** People's versions of cues that `rows` also covers: those that agree, those in dispute and those overruled. */
  readonly others?: readonly Row[];
  /** How often each item of work has come or gone, where more than once. See merge/ledger.ts. */
  readonly ledger?: Readonly<Record<string, number>>;
}

/** A file's bytes, as stored beside its episode. */
export interface SourceFile {
  readonly hash: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** An episode with all that is needed to store it or hand it on. */
export interface Bundle {
  readonly episode: Episode;
  readonly files: readonly SourceFile[];
}

const numeric = new Intl.Collator('en', { numeric: true });

type Named = Pick<Episode, 'id' | 'series' | 'name'>;

/** The order of the library and of every export: by series, then with episode 2 before episode 10. */
export const inLibraryOrder = (a: Named, b: Named): number =>
  numeric.compare(a.series, b.series) || numeric.compare(a.name, b.name) || numeric.compare(a.id, b.id);

/** An episode's id, from its sources' hashes in any order, and whatever tells it from others made of the same files. */
export const episodeId = async (hashes: readonly string[], part = ''): Promise<string> =>
  (await digest([...hashes.toSorted(), part].join(' '))).slice(0, 20);

export const isTimed = ({ tracks }: Pick<Episode, 'tracks'>): boolean =>
  tracks.every((track) => track[0]?.time !== undefined);
