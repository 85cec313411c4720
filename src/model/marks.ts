// Marks lie on pieces, so they follow their cues through every regrouping. None of them says that a pairing is right.
import { bySide } from './pair';
import { cuePiecesOf, piecesOf, type Marks, type Piece, type Row, type Writing } from './row';

type Cells = Pick<Row, 'cells'>;

export const mapPieces = (row: Row, change: (piece: Piece) => Piece): Row => ({
  ...row,
  cells: bySide((side) => row.cells[side].map(change)),
});

/** A typed piece is nothing but its marks, so it stays as it is. */
export const unmarked = <P extends Piece>(piece: P): P =>
  piece.cue === undefined ? piece : ({ side: piece.side, cue: piece.cue, from: piece.from, to: piece.to } as P);

export const notesOf = (row: Cells): Writing[] => piecesOf(row).flatMap((piece) => piece.notes ?? []);

export const isFlagged = (row: Cells): boolean => notesOf(row).length > 0;

/** A row's notes as one line. A flag may have no words. */
export const noteText = (row: Cells): string =>
  [...new Set(notesOf(row).map(({ text }) => text))].filter(Boolean).join(' / ');

/** A piece's notes with more, oldest first, so that every copy has them in one order. */
export function joinNotes(own: readonly Writing[] = [], more: readonly Writing[] = []): Writing[] | undefined {
  const notes = [...own, ...more].sort((a, b) => a.at - b.at || (a.by + a.text < b.by + b.text ? -1 : 1));
  return notes.length ? notes : undefined;
}

export function withNotesAdded(row: Row, notes: readonly Writing[]): Row {
  if (!notes.length) return row;
  const first = cuePiecesOf(row).at(0) ?? piecesOf(row)[0];
  const added = notes.map(({ by, at, text }) => ({ by, at, text }));
  return mapPieces(row, (piece) => (piece === first ? { ...piece, notes: joinNotes(piece.notes, added) } : piece));
}

export const withoutNotes = (row: Row): Row =>
  mapPieces(row, (piece) => (piece.notes ? { ...piece, notes: undefined } : piece));

/** The piece that carries a row's joint: the last of column 0 or, failing one, of column 1. */
function lastPiece({ cells }: Cells): Piece | undefined {
  const hasCue = (piece: Piece): boolean => piece.cue !== undefined;
  return cells[0].findLast(hasCue) ?? cells[1].findLast(hasCue) ?? cells[0].at(-1) ?? cells[1].at(-1);
}

/** A person's word on what follows the row. */
export const jointOf = (row: Cells): Marks['joint'] => lastPiece(row)?.joint;

export function withJoint(row: Row, joint: Marks['joint']): Row {
  const last = lastPiece(row);
  return mapPieces(row, (piece) => (piece === last ? { ...piece, joint } : piece));
}

/** A person's word on whether the row is sung. Where its pieces differ, the latest counts. */
export function kindChoiceOf({ cells }: Cells): Marks['kind'] {
  let latest: Marks['kind'];
  for (const cell of cells) for (const { kind } of cell) if (kind && (!latest || kind.at > latest.at)) latest = kind;
  return latest;
}

export const withKindChoice = (row: Row, kind: Marks['kind']): Row => mapPieces(row, (piece) => ({ ...piece, kind }));
