// Cutting a cue's text and putting it together again. Offsets count in a piece's current text.
import { addTo } from '../base/collections';
import type { Tracks } from '../model/episode';
import { joinNotes, latestKind } from '../model/marks';
import type { CuePiece, Piece } from '../model/row';
import { adjoin, originalText } from '../model/text';

/** A piece's text as corrected, with its line breaks and outer spaces. */
export const currentText = (tracks: Tracks, piece: Piece): string =>
  piece.correction?.text ?? originalText(tracks, piece);

export const sameCue = (a: Piece, b: Piece): boolean => a.cue !== undefined && a.cue === b.cue && a.side === b.side;

export const inTrackOrder = (a: CuePiece, b: CuePiece): number => a.cue - b.cue || a.from - b.from;

/** The two halves of a piece, or the piece alone where a half would be blank. */
export function cutPiece(tracks: Tracks, piece: Piece, offset: number): [Piece | undefined, Piece | undefined] {
  const text = currentText(tracks, piece);
  const [head, tail] = [text.slice(0, offset), text.slice(offset)];
  if (!offset || (!head.trim() && tail.trim())) return [undefined, piece];
  if (!tail.trim()) return [piece, undefined];
  const { correction } = piece;
  const written = (part: string) => correction && { correction: { ...correction, text: part } };
  if (piece.cue === undefined || piece.to - piece.from < 2) {
    return [{ ...piece, ...written(head) }, { correction: { ...correction!, text: tail } }];
  }
  // Under a correction the cue is cut where the untouched half ends.
  const original = originalText(tracks, piece);
  const wanted = original.endsWith(tail) ? piece.to - tail.length : piece.from + offset;
  const middle = Math.max(piece.from + 1, Math.min(wanted, piece.to - 1));
  return [
    { ...piece, to: middle, joint: undefined, ...written(head) },
    { ...piece, from: middle, notes: undefined, ...written(tail) },
  ];
}

function fused(tracks: Tracks, a: CuePiece, b: CuePiece): CuePiece {
  const correction = a.correction ?? b.correction;
  const text = currentText(tracks, a) + currentText(tracks, b);
  const notes = joinNotes(a.notes, b.notes);
  const marks = { notes, joint: b.joint, kind: latestKind([a, b]) };
  return { ...a, to: b.to, ...marks, ...(correction && { correction: { ...correction, text } }) };
}

/** A cell of these pieces, in which the parts of one cue stand together, and are one piece again where they meet. */
export function gathered(tracks: Tracks, pieces: readonly Piece[]): Piece[] {
  const byCue = new Map<string | Piece, Piece[]>();
  for (const piece of pieces) {
    const key = piece.cue === undefined ? piece : `${piece.side} ${piece.cue}`;
    addTo(byCue, key, piece);
  }
  const cell: Piece[] = [];
  for (const parts of byCue.values()) {
    for (const part of (parts as CuePiece[]).sort(inTrackOrder)) {
      const last = cell.at(-1);
      if (last && adjoin(last, part)) cell[cell.length - 1] = fused(tracks, last as CuePiece, part);
      else cell.push(part);
    }
  }
  return cell;
}

/** Where in a cell a piece is, after it may have been fused with its neighbours. */
export const indexIn = (cell: readonly Piece[], piece: Piece): number =>
  Math.max(
    0,
    cell.findIndex((other) => other === piece || sameCue(other, piece)),
  );
