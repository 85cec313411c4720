import type { Learned } from '../learning';
import type { Embedding } from '../meaning';
import type { Episode } from '../model/episode';
import type { Pair } from '../model/pair';
import type { CuePiece, Piece } from '../model/row';
import type { Group, Lattice } from './lattice/lattice';
import type { Contest } from './rivals';

export interface Texts extends Pick<Episode, 'tracks' | 'languages'> {
  /** What the library, or the files given to learn from, taught. */
  readonly known?: Learned;
}

/** Whether two tracks are one episode. `unknown` is too little to judge by. */
export type Verdict = 'same' | 'different' | 'unknown';

/** Each side's pieces in its track's order. A lattice's items are indexes into these. */
export type Pieces = Pair<readonly CuePiece[]>;

export interface Assessment {
  /** The probability that the pair is a true translation, or that an unpaired item is rightly alone. */
  readonly confidence: number;
  /** A key of `REASONS`, for whatever speaks most against it. */
  reason(): string;
}

export interface Weighed {
  readonly lattice: Lattice;
  readonly scores: Float64Array;
  /** A key of `REASONS`, if the group is doubtful whatever its probability: the network has no grounds to judge it. */
  veto?(group: Group): string | undefined;
  /** How sure each chosen group is, from more than its rivals. It takes the place of `veto`. */
  assess?(contests: readonly Contest[]): Assessment[];
}

/** Knows one episode, and weighs the ways to group any of its pieces. */
export interface Aligner {
  /** The offsets in a piece's cue at which it is cut before aligning. */
  cutsIn?(piece: CuePiece): readonly number[];
  /** If `isHasty`, only the best grouping and its close rivals are wanted, so obvious pairs may go without any. */
  weigh(pieces: Pieces, isHasty?: boolean): Weighed;
  /** What a piece means, if that is worked out already. */
  embeddingOf?(piece: Piece): Embedding | undefined;
  /** A confident pair's cells, as the pairs that they can be cut into. */
  divide?(cells: Pieces): Pieces[];
}
