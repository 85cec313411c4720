// Tracks change when a style is read otherwise or a file is replaced. People's work follows its cues to the new ones.
import type { Cue } from '../model/cue';
import { cueIdsOf, type Tracked } from '../model/cue-ids';
import type { Episode, Tracks } from '../model/episode';
import { notesOf, withNotesAdded } from '../model/marks';
import { bySide, otherSide, SIDES, type Pair } from '../model/pair';
import {
  cuePiecesOf,
  isMarked,
  isTouched,
  piecesOf,
  REMAINDER,
  type CuePiece,
  type Piece,
  type Row,
} from '../model/row';
import { isStillRead, successorsOf } from './successors';
import { claimKey, isClaim, touchedRows } from './work';

const isWhole = ({ tracks }: Tracked, { side, cue, from, to }: CuePiece): boolean =>
  from === 0 && to === tracks[side][cue].text.length;

/**
 * The tracks of `next`, made ready for the work in `old`. A cue that holds work stays, if its file does, whatever
 * the new reading made of it. A cue of a file that takes another's place inherits its forerunner's id.
 */
export function withWorkedCues(next: Tracked, old: Episode): Tracks {
  const sourceOf = (cue: Cue): number => next.sources.findIndex(({ hash }) => hash === old.sources[cue.source].hash);
  const pieces = touchedRows(old).flatMap((row) =>
    cuePiecesOf(row).filter((piece) => isClaim(row) || row.equivalent || isMarked(piece)),
  );
  const successors = bySide((side) => successorsOf(old, next, side));
  const eventOf = ({ source, event }: Cue): string => `${source} ${event}`;

  const spared = bySide((side) => {
    const cues = new Map<number, Cue>();
    for (const piece of pieces.filter((each) => each.side === side)) {
      const cue = old.tracks[side][piece.cue];
      const successor = next.tracks[side][successors[side][piece.cue] ?? -1];
      // A cut is a place in the old text.
      const isServed = successor && (successor.text === cue.text || isWhole(old, piece));
      if (!isServed && isStillRead(old, next, side, cue)) cues.set(piece.cue, { ...cue, source: sourceOf(cue) });
    }
    return cues;
  });

  return bySide((side) => {
    const replaced = new Set([...spared[side].keys()].map((cue) => successors[side][cue]));
    const known = new Set(successors[side]);
    // A style that was given the other language would bring a spared cue in twice.
    const elsewhere = new Set([...spared[otherSide(side)].values()].map(eventOf));
    const cues = next.tracks[side].filter(
      (cue, index) => !replaced.has(index) && (known.has(index) || !elsewhere.has(eventOf(cue))),
    );
    if (!spared[side].size) return cues;
    const inOrder = (a: Cue, b: Cue): number => (a.time?.start ?? 0) - (b.time?.start ?? 0) || a.event - b.event;
    return [...cues, ...spared[side].values()].sort(inOrder);
  });
}

/** The tracks of `next`, in which a cue that takes the place of one in `old` has its id, so that its work is the same. */
export function withInheritedIds(next: Tracked, old: Tracked): Tracks {
  return bySide((side) => {
    const cues = [...next.tracks[side]];
    successorsOf(old, next, side).forEach((successor, cue) => {
      const id = cueIdsOf(old)[side][cue];
      if (successor !== undefined && cueIdsOf(next)[side][successor] !== id)
        cues[successor] = { ...cues[successor], id };
    });
    return cues;
  });
}

export interface Moved extends Pick<Episode, 'rows' | 'others' | 'pins'> {
  /** The old rows that lost a verdict, or any mark but a note, with their cues. */
  readonly lost: readonly Row[];
}

/** An episode's rows on other tracks, which they need not cover. Notes are never lost: they pass to a cue that stays. */
export function moveWork(old: Episode, next: Tracked): Moved {
  const successors = bySide((side) => successorsOf(old, next, side));
  const lost: Row[] = [];
  const keys = new Map<string, string>();

  function movePiece(piece: Piece): Piece | undefined {
    if (piece.cue === undefined) return piece;
    const cue = successors[piece.side][piece.cue];
    if (cue === undefined) return undefined;
    const { text } = next.tracks[piece.side][cue];
    if (text === old.tracks[piece.side][piece.cue].text) return { ...piece, cue };
    return isWhole(old, piece) ? { ...piece, cue, to: text.length } : undefined;
  }

  function moveCell(cell: readonly Piece[]): Piece[] {
    const moved = cell.flatMap((piece) => movePiece(piece) ?? []);
    // An empty correction says that the text now stands in another piece. If that one went, the text must return.
    const isBlank = moved.length < cell.length && moved.every(({ correction }) => correction?.text === '');
    return isBlank
      ? moved.map((piece) => (piece.cue === undefined ? piece : { ...piece, correction: undefined }))
      : moved;
  }

  function moveRow(row: Row): Row {
    const cells = bySide((side) => moveCell(row.cells[side]));
    const isComplete = cells.flat().length === piecesOf(row).length;
    // What was not wanted is still not wanted. That a pair is right cannot be said of other words.
    const isRejection = row.state.is === 'dropped' || row.state.is === 'wrong';
    const remains = { cells, state: isRejection ? row.state : REMAINDER };
    const moved = isComplete ? { ...row, cells } : remains;
    const lostMark = piecesOf(row).some(
      (piece) => (piece.correction ?? piece.joint ?? piece.kind) && !movePiece(piece),
    );
    if (!isComplete && (isClaim(row) || row.equivalent || lostMark)) lost.push(row);
    if (isClaim(row) && isClaim(moved)) keys.set(claimKey(old, row), claimKey(next, moved));
    return moved;
  }

  const rows: Row[] = [];
  let orphans: ReturnType<typeof notesOf> = [];
  for (const row of old.rows) {
    const moved = moveRow(row);
    if (isTouched(row)) {
      const written = [...notesOf(row), row.equivalent ?? []].flat();
      orphans.push(...written.filter((note) => note !== moved.equivalent && !notesOf(moved).includes(note)));
    }
    if (!piecesOf(moved).length) continue;
    rows.push(withNotesAdded(moved, orphans));
    orphans = [];
  }
  if (rows.length) rows.push(withNotesAdded(rows.pop()!, orphans));

  const others = old.others?.map(moveRow).filter((row) => piecesOf(row).length && isTouched(row));
  const rekeyed = (row: Row): Row => {
    const overrules = row.state.overrules?.map((key) => keys.get(key) ?? key);
    return overrules ? { ...row, state: { ...row.state, overrules } } : row;
  };
  const pins = old.pins
    ?.map((pin) => bySide((side) => successors[side][pin[side]]))
    .filter((pin): pin is Pair<number> => SIDES.every((side) => pin[side] !== undefined));
  return { rows: rows.map(rekeyed), others: others?.map(rekeyed), pins, lost };
}
