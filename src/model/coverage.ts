import { addTo } from '../base/collections';
import { unmarked } from './marks';
import { bySide } from './pair';
import { cuePiecesOf, REMAINDER, type CuePiece, type Row } from './row';

/** One number for a cue of either track. */
export const cueKey = ({ side, cue }: Pick<CuePiece, 'side' | 'cue'>): number => cue * 2 + side;

/** Which rows lie on which ranges of which cues. */
export class Coverage {
  private readonly claims = new Map<number, { piece: CuePiece; row: Row }[]>();

  constructor(rows: readonly Row[] = []) {
    for (const row of rows) this.add(row);
  }

  add(row: Row): void {
    for (const piece of cuePiecesOf(row)) {
      addTo(this.claims, cueKey(piece), { piece, row });
    }
  }

  /** The rows that share any text with `row`. */
  overlapping(row: Row): Row[] {
    return [...new Set(cuePiecesOf(row).flatMap((piece) => this.claimsOn(piece).map((claim) => claim.row)))];
  }

  /** The rows that hang together with `row`: those that overlap it, those that overlap them, and so on. */
  connectedTo(row: Row): Set<Row> {
    const connected = new Set([row]);
    for (const each of connected) for (const neighbour of this.overlapping(each)) connected.add(neighbour);
    return connected;
  }

  /** What no row covers of `row`: itself, nothing, or a part, which nobody has vouched for and so is doubtful. */
  freePart(row: Row): Row | undefined {
    const cells = bySide((side) =>
      row.cells[side].flatMap((piece) => (piece.cue === undefined ? [] : this.gapsIn(piece))),
    );
    if (!cells[0].length && !cells[1].length) return undefined;
    if (!this.overlapping(row).length) return row;
    return { cells, state: row.state.is === 'suggested' ? { ...row.state, confidence: 0 } : REMAINDER };
  }

  private gapsIn(piece: CuePiece): CuePiece[] {
    if (!this.claimsOn(piece).length) return [piece];
    const bare = unmarked(piece);
    const parts: CuePiece[] = [];
    let from = piece.from;
    for (const { piece: taken } of this.claimsOn(piece).sort((a, b) => a.piece.from - b.piece.from)) {
      if (taken.from > from) parts.push({ ...bare, from, to: taken.from });
      from = Math.max(from, taken.to);
    }
    return from < piece.to ? [...parts, { ...bare, from }] : parts;
  }

  private claimsOn(piece: CuePiece): { piece: CuePiece; row: Row }[] {
    const claims = this.claims.get(cueKey(piece)) ?? [];
    return claims.filter((claim) => claim.piece.from < piece.to && piece.from < claim.piece.to);
  }
}

const rejects = ({ state }: Row): boolean => state.is === 'dropped' || state.is === 'wrong';

/** Tells the rows that someone has dropped or called wrong, be it in a version that is still in dispute. */
export function rejectionsIn({ others = [] }: { others?: readonly Row[] }): (row: Row) => boolean {
  const rejections = new Coverage(others.filter(rejects));
  return (row) => rejects(row) || (row.state.disputed === true && rejections.overlapping(row).length > 0);
}
