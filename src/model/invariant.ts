import type { Episode } from './episode';
import { SIDES } from './pair';
import type { CuePiece } from './row';

/** Says how the rows fail to cover every cue's text exactly once, or nothing when they do. */
export function findCoverageError({ tracks, rows }: Pick<Episode, 'tracks' | 'rows'>): string | undefined {
  // Taken in order of `from`, each piece must begin where its cue's coverage has reached.
  const reached = tracks.map((track) => new Int32Array(track.length));
  const extend = ({ side, cue, from, to }: CuePiece): void => {
    reached[side][cue] = reached[side][cue] === from && to > from ? to : -1;
  };
  const later: CuePiece[] = [];
  for (let index = 0; index < rows.length; index++) {
    const { cells } = rows[index];
    if (!cells[0].length && !cells[1].length) return `row ${index + 1} is empty`;
    for (const cell of cells) {
      for (const piece of cell) {
        if (piece.cue === undefined) continue;
        if (!tracks[piece.side][piece.cue]) return `row ${index + 1} refers to a cue that does not exist`;
        if (piece.from === 0) extend(piece);
        else later.push(piece);
      }
    }
  }
  later.sort((a, b) => a.from - b.from).forEach(extend);

  for (const side of SIDES) {
    const cue = tracks[side].findIndex(({ text }, index) => reached[side][index] !== text.length);
    if (cue >= 0) return `cue ${cue + 1} of side ${side} is not covered exactly once`;
  }
  return undefined;
}
