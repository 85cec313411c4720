// An episode's tracks change when a file is replaced or a style is read otherwise. People's work follows its cues.
import { alignTracks, realign } from '../align';
import { groupBy } from '../base/collections';
import { Coverage } from '../model/coverage';
import type { Cue } from '../model/cue';
import type { Episode } from '../model/episode';
import { bySide, SIDES, type Pair } from '../model/pair';
import { cuePiecesOf, isPaired, isTouched, piecesOf, type Piece, type Row } from '../model/row';
import { successorsOf } from './successors';

export type Unaligned = Omit<Episode, 'rows' | 'clock'>;

const UNDECIDED = { is: 'suggested', confidence: 0 } as const;

/** `fresh` with each kept row in the place of its cues, and a row of typed text after the row that it followed. */
function interleave(fresh: readonly Row[], kept: readonly Row[]): Row[] {
  let leader: Row | undefined;
  const waiting = groupBy(kept, (row) => (cuePiecesOf(row).length ? (leader = row) : leader));
  function place(row?: Row): Row[] {
    const rows = waiting.get(row) ?? [];
    waiting.delete(row);
    return rows;
  }
  const held = new Coverage(kept);
  return [
    ...place(),
    ...fresh.flatMap((row) =>
      held
        .overlapping(row)
        .flatMap(place)
        .concat(held.freePart(row) ?? []),
    ),
  ];
}

/** `next`, aligned around whatever work in `old` still has its cues. */
export function carryOver(old: Episode, next: Unaligned): Episode {
  const successors = bySide((side) => successorsOf(old, next, side));
  const stays = (cue: Cue) => next.sources.some(({ hash }) => hash === old.sources[cue.source].hash);

  function moveCell(cell: readonly Piece[]): Piece[] {
    const moved = cell.flatMap((piece): Piece[] => {
      if (piece.cue === undefined) return [piece];
      const cue = successors[piece.side][piece.cue];
      return cue === undefined ? [] : [{ ...piece, cue }];
    });
    // An empty correction says that the text now stands in another piece. If that one went, the text must return.
    const bare = (piece: Piece) => (piece.cue === undefined ? piece : { ...piece, correction: undefined });
    return moved.length < cell.length && moved.every((piece) => !piece.correction?.text) ? moved.map(bare) : moved;
  }

  function moveRow(row: Row): Row | undefined {
    const moved = { ...row, cells: bySide((side) => moveCell(row.cells[side])) };
    if (!piecesOf(moved).length) return undefined;
    const lost = cuePiecesOf(row).filter(({ side, cue }) => successors[side][cue] === undefined);
    // Setting a cue aside leaves the decision about its row standing. A cue that another file words anew does not.
    const stands = lost.every(({ side, cue }) => stays(old.tracks[side][cue])) && isPaired(moved) === isPaired(row);
    return stands ? moved : { ...moved, state: UNDECIDED };
  }

  const touched = (rows: readonly Row[]) =>
    rows
      .filter(isTouched)
      .flatMap((row) => moveRow(row) ?? [])
      .filter(isTouched);
  const kept = touched(old.rows);
  const others = old.others && touched(old.others).filter(({ state }) => state !== UNDECIDED);
  const pins = old.pins
    ?.map((pin) => bySide((side) => successors[side][pin[side]]))
    .filter((pin): pin is Pair<number> => SIDES.every((side) => pin[side] !== undefined));

  const fresh = alignTracks(next);
  // A clock that the annotator set belongs to the files that it was set for.
  const retimed = old.retimedAt !== undefined && old.id === next.id;
  const episode = {
    ...next,
    pins,
    others,
    ledger: old.ledger,
    retimedAt: retimed ? old.retimedAt : undefined,
    clock: fresh.clock,
  };
  const rows = interleave(fresh.rows, kept);
  if (!kept.length && !pins?.length && !retimed) return { ...episode, rows };
  return {
    ...episode,
    ...realign({ ...episode, rows }, retimed ? { clock: old.clock } : pins?.length ? { pins } : {}),
  };
}
