import type { Pair, Side } from './pair';

/** Who did something, and when. `by` is a person's id, so that a name given later covers earlier work. */
export interface Signature {
  readonly by: string;
  readonly at: number;
}

export interface Writing extends Signature {
  readonly text: string;
}

/** What people put on a piece without judging its pairing. See marks.ts. */
export interface Marks {
  readonly correction?: Writing;
  /** Flags, with what the annotators had to say. */
  readonly notes?: readonly Writing[];
  /** What follows a row that ends with this piece. A sentence `resumes` after the next row, an interjection. */
  readonly joint?: Signature & { readonly is: 'ends' | 'continues' | 'resumes' };
  readonly kind?: Signature & { readonly is: 'dialogue' | 'lyric' };
}

/** A range of a cue's text. `side` is the cue's track, which after a swap of sides is not the piece's column. */
export interface CuePiece extends Marks {
  readonly side: Side;
  readonly cue: number;
  readonly from: number;
  readonly to: number;
}

/** Text with no cue behind it, which the annotator typed. */
export interface TypedPiece extends Marks {
  readonly cue?: undefined;
  readonly correction: Writing;
}

export type Piece = CuePiece | TypedPiece;

/** A suggestion below this confidence is doubtful. */
export const CONFIDENT = 0.9;

export interface Suggestion {
  readonly is: 'suggested';
  readonly confidence: number;
  /** The confidence below which it is doubtful, where that is not `CONFIDENT`. */
  readonly threshold?: number;
  /** Why it is doubtful: a key of the aligner's table of reasons. */
  readonly reason?: string;
  /** Someone put these cues together without judging the result. The grouping is kept, and so is any doubt. */
  readonly handled?: Signature;
  /** When an edit or a re-alignment last changed the suggestion. In a merge the later one wins. */
  readonly at?: number;
}

/** A person's verdict on a row's pairing. `edited` and `confirmed` both say that it is right. */
export interface Decision extends Signature {
  readonly is: 'edited' | 'confirmed' | 'dropped' | 'wrong';
  /** What restoring the row, or taking back its confirmation, returns to. */
  readonly was?: RowState;
}

export type RowState = (Suggestion | Decision) & {
  /** The keys of the other versions that its author had in sight. */
  readonly overrules?: readonly string[];
  /** Someone else's version differs, and nobody has settled it. */
  readonly disputed?: true;
};

export interface Row {
  readonly cells: Pair<readonly Piece[]>;
  readonly state: RowState;
  /** A reviewer's content-equivalent translation, kept beside the cell that it rewrites. It merges as a mark. */
  readonly equivalent?: Writing & { readonly side: Side };
  /** The aligner found content that lies across the joint after this row. Regrouping its cues clears it. */
  readonly crosses?: true;
}

/** The state of cues that an edit left behind, which neither a person nor the aligner has looked at together. */
export const REMAINDER: Suggestion = { is: 'suggested', confidence: 0, reason: 'remainder' };

export const isRemainder = ({ state }: Row): boolean => state.is === 'suggested' && state.reason === REMAINDER.reason;

export type RowStatus = 'confident' | 'doubtful' | 'unpaired' | 'edited' | 'confirmed' | 'dropped';

const hasText = ({ correction }: Piece): boolean => !correction || correction.text.trim() !== '';

/** Whether both cells have text. A correction can empty one. */
export const isPaired = ({ cells }: Row): boolean => cells[0].some(hasText) && cells[1].some(hasText);

export const isDoubtful = ({ state }: Row): boolean =>
  state.disputed ??
  (state.is === 'suggested' ? state.confidence < (state.threshold ?? CONFIDENT) : state.is === 'wrong');

export const isDropped = ({ state }: Row): boolean => state.is === 'dropped' && !state.disputed;

/** A person judged the pairing right, and nobody disagrees. */
export const isChecked = ({ state }: Row): boolean =>
  (state.is === 'edited' || state.is === 'confirmed') && !state.disputed;

export function statusOf(row: Row): RowStatus {
  if (isDoubtful(row)) return 'doubtful';
  if (isDropped(row)) return 'dropped';
  if (!isPaired(row)) return 'unpaired';
  return row.state.is === 'edited' || row.state.is === 'confirmed' ? row.state.is : 'confident';
}

export const piecesOf = ({ cells }: Pick<Row, 'cells'>): Piece[] => [...cells[0], ...cells[1]];

export const cuePiecesOf = (row: Pick<Row, 'cells'>): CuePiece[] =>
  piecesOf(row).filter((piece) => piece.cue !== undefined);

/** Who last judged or regrouped the row. */
export const signerOf = ({ state }: Row): Signature | undefined => (state.is === 'suggested' ? state.handled : state);

/** Whose word the row's grouping rests on. Typed text makes sense only in its own row. */
export const authorOf = (row: Row): Signature | undefined =>
  signerOf(row) ?? piecesOf(row).find((piece) => piece.cue === undefined)?.correction;

/** Re-aligning leaves a held row as it is. Any other may be regrouped, and its marks go with its pieces. */
export const isHeld = (row: Row): boolean => row.state.disputed ?? (authorOf(row) ?? row.equivalent) !== undefined;

export const isMarked = ({ correction, notes, joint, kind }: Piece): boolean =>
  Boolean(correction ?? notes ?? joint ?? kind);

/** A touched row holds a person's work of any kind. */
export const isTouched = (row: Row): boolean => isHeld(row) || row.cells.some((cell) => cell.some(isMarked));
