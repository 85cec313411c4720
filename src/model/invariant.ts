import type { Episode } from './episode';
import { SIDES } from './pair';
import { cuePiecesOf, type CuePiece } from './row';

/** Says how the rows fail to cover every cue's text exactly once, or nothing when they do. */
export function breachOf({ tracks, rows }: Pick<Episode, 'tracks' | 'rows'>): string | undefined {
  const piecesByCue = tracks.map((track) => track.map((): CuePiece[] => []));
  for (const [index, row] of rows.entries()) {
    if (!row.cells[0].length && !row.cells[1].length) return `row ${index + 1} is empty`;
    for (const piece of cuePiecesOf(row)) {
      const pieces = piecesByCue[piece.side]?.[piece.cue];
      if (!pieces) return `row ${index + 1} refers to a cue that does not exist`;
      pieces.push(piece);
    }
  }
  for (const side of SIDES) {
    const cue = piecesByCue[side].findIndex((pieces, index) => !tile(pieces, tracks[side][index].text.length));
    if (cue >= 0) return `cue ${cue + 1} of side ${side} is not covered exactly once`;
  }
  return undefined;
}

function tile(pieces: CuePiece[], length: number): boolean {
  pieces.sort((a, b) => a.from - b.from);
  const meet = pieces.every(({ from, to }, index) => from === (pieces[index - 1]?.to ?? 0) && to > from);
  return meet && pieces.at(-1)?.to === length;
}
