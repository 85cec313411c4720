import type { Pair, Side } from './pair';

/** Who did something, and when. `by` is a person's id, so that a name given later covers earlier work. */
export interface Signature {
  readonly by: string;
  readonly at: number;
}

export interface Writing extends Signature {
  readonly text: string;
}

/** A range of a cue's text. `side` is the cue's track, which after a swap of sides is not the piece's column. */
export interface CuePiece {
  readonly side: Side;
  readonly cue: number;
  readonly from: number;
  readonly to: number;
  readonly correction?: Writing;
}

/** Text with no cue behind it, which the annotator typed. */
export interface TypedPiece {
  readonly cue?: undefined;
  readonly correction: Writing;
}

export type Piece = CuePiece | TypedPiece;

/** A suggestion below this confidence is doubtful. */
export const CONFIDENT = 0.9;

export interface Suggestion {
  readonly is: 'suggested';
  readonly confidence: number;
  /** Why it is doubtful: a key of the aligner's table of reasons. */
  readonly reason?: string;
  /** Someone changed the row without deciding on its pairing, so the doubt stands. */
  readonly handled?: Signature;
  /** When an edit or a re-alignment reshaped the row. In a merge the later suggestion wins. */
  readonly at?: number;
}

export interface Decision extends Signature {
  readonly is: 'edited' | 'confirmed' | 'dropped';
  /** What restoring the row, or taking back its confirmation, returns to. */
  readonly was?: RowState;
  /** Keys of the other people's readings that this decision was made in sight of. */
  readonly overrules?: readonly string[];
}

export type RowState = (Suggestion | Decision) & {
  /** Someone else read these cues otherwise, and nobody has settled it. */
  readonly disputed?: true;
};

export interface Row {
  readonly cells: Pair<readonly Piece[]>;
  readonly state: RowState;
  /** A flag, with what the annotator had to say. */
  readonly note?: Writing;
  /** A reviewer's content-equivalent translation, kept beside the cell that it rewrites. */
  readonly equivalent?: Writing & { readonly side: Side };
}

export type RowStatus = 'confident' | 'doubtful' | 'unpaired' | 'edited' | 'confirmed' | 'dropped';

export const isPaired = (row: Row): boolean => row.cells[0].length > 0 && row.cells[1].length > 0;

export const isDoubtful = ({ state }: Row): boolean =>
  state.disputed ?? (state.is === 'suggested' && state.confidence < CONFIDENT);

export function statusOf(row: Row): RowStatus {
  if (isDoubtful(row)) return 'doubtful';
  if (row.state.is === 'dropped') return 'dropped';
  if (!isPaired(row)) return 'unpaired';
  return row.state.is === 'suggested' ? 'confident' : row.state.is;
}

export const piecesOf = (row: Row): Piece[] => [...row.cells[0], ...row.cells[1]];

export const cuePiecesOf = (row: Row): CuePiece[] => piecesOf(row).filter((piece) => piece.cue !== undefined);

/** Everything that people have put into a row. */
export function signaturesOf(row: Row): Signature[] {
  const decision = row.state.is === 'suggested' ? row.state.handled : row.state;
  const corrections = piecesOf(row).map((piece) => piece.correction);
  return [decision, row.note, row.equivalent, ...corrections].filter((signature) => signature !== undefined);
}

/** Of a touched row. */
export const lastSignature = (row: Row): Signature => signaturesOf(row).reduce((a, b) => (b.at > a.at ? b : a));

/** A touched row holds a person's work: re-aligning and merging must keep it. */
export const isTouched = (row: Row): boolean => signaturesOf(row).length > 0;
