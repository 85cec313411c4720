import type { Episode } from '../model/episode';
import type { Pair } from '../model/pair';
import type { CuePiece } from '../model/row';
import type { Group, Lattice } from './lattice/lattice';

export type Texts = Pick<Episode, 'tracks' | 'languages'>;

/** Whether two tracks are one episode. `unknown` is too little to judge by. */
export type Verdict = 'same' | 'different' | 'unknown';

/** Each side's pieces in its track's order. A lattice's items are indexes into these. */
export type Pieces = Pair<readonly CuePiece[]>;

export interface Weighed {
  readonly lattice: Lattice;
  readonly scores: Float64Array;
  /** A key of `REASONS`, if the group is doubtful whatever its probability: the network has no grounds to judge it. */
  veto?(group: Group): string | undefined;
  /** A key of `REASONS`, if something in the evidence explains doubt better than the rival groups do. */
  explain?(group: Group): string | undefined;
}

/** Knows one episode, and weighs the ways to group any of its pieces. */
export interface Aligner {
  /** The offsets in a piece's cue at which it is cut before aligning. */
  cutsIn?(piece: CuePiece): readonly number[];
  weigh(pieces: Pieces): Weighed;
}
