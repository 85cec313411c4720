// Marks lie on pieces, so they outlast every regrouping. None of them says that a pairing is right.
import { isEqual } from '../base/equal';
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

/** The pieces that can carry a row's joint: the last of each cell, cues before typed text. */
function endsOf({ cells }: Cells): Piece[] {
  const cues = cells.flatMap((cell) => cell.findLast((piece) => piece.cue !== undefined) ?? []);
  return cues.length ? cues : cells.flatMap((cell) => cell.slice(-1));
}

/** A person's word on what follows the row. Where its cells differ, the latest counts. */
export function jointOf(row: Cells): Marks['joint'] {
  if (!row.cells.some((cell) => cell.some(({ joint }) => joint))) return undefined;
  const [first, second] = endsOf(row).map(({ joint }) => joint);
  return second && (!first || second.at > first.at) ? second : first;
}

/** Lays the joint on an end of the row, if possible one of the `preferred` pieces. */
export function withJoint(row: Row, joint: Marks['joint'], preferred: readonly Piece[] = []): Row {
  const ends = endsOf(row);
  const carrier = ends.find((piece) => preferred.includes(piece)) ?? ends[0];
  return mapPieces(row, (piece) => {
    if (joint && piece === carrier) return { ...piece, joint };
    return piece.joint && ends.includes(piece) ? { ...piece, joint: undefined } : piece;
  });
}

export function latestKind(pieces: readonly Piece[]): Marks['kind'] {
  let latest: Marks['kind'];
  for (const { kind } of pieces) if (kind && (!latest || kind.at > latest.at)) latest = kind;
  return latest;
}

/** A person's word on whether the row is sung. One on only a part of one cell came with a cue from another row. */
export function kindChoiceOf(row: Cells): Marks['kind'] {
  const marked = row.cells.filter((cell) => cell.some(({ kind }) => kind));
  const holds = marked.length === 2 || marked.some((cell) => cell.every(({ kind }) => kind));
  return holds ? latestKind(piecesOf(row)) : undefined;
}

export const withKindChoice = (row: Row, kind: Marks['kind']): Row => mapPieces(row, (piece) => ({ ...piece, kind }));

/**
 * A joint and a song choice are said of a row, so an edit that moves cues leaves them where they were. The joint goes
 * to a cue that stayed, where it also holds under someone else's grouping.
 */
export function withMarksOf(old: Cells, row: Row): Row {
  const [joint, kind] = [jointOf(old), kindChoiceOf(old)];
  const jointed = isEqual(jointOf(row), joint) ? row : withJoint(row, joint, piecesOf(old));
  return isEqual(kindChoiceOf(row), kind) ? jointed : withKindChoice(jointed, kind);
}
