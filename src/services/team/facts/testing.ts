// What the random team test reads off an episode.
import { expect } from 'vitest';
import { isEqual } from '../../../base/equal';
import { differences } from '../../../model/change';
import { jointOf, kindChoiceOf } from '../../../model/marks';
import { piecesOf } from '../../../model/row';

export const allRows = (episode) => (episode ? [...episode.rows, ...(episode.others ?? [])] : []);
export const cueOf = ({ tracks }, piece) => (piece.cue === undefined ? 'typed' : tracks[piece.side][piece.cue].text);
export const groupingOf = (episode, { cells }) =>
  cells
    .map((cell) =>
      cell
        .flatMap((piece) => (piece.cue === undefined ? [] : `${cueOf(episode, piece)} ${piece.from}-${piece.to}`))
        .join('+'),
    )
    .join('=');

/** What people have said, as `kind who when cue`. A note may pass to another cue. */
export function factsIn(episode) {
  const facts = new Map();
  for (const row of allRows(episode)) {
    const cues = piecesOf(row).map((piece) => cueOf(episode, piece));
    const add = (kind, { by, at }, cue) => facts.set(`${kind} ${by} ${at} ${cue}`, { kind, at, cue, cues });
    // It becomes a note when its text is regrouped.
    if (row.equivalent) add('note', row.equivalent, '');
    for (const piece of piecesOf(row)) {
      const cue = cueOf(episode, piece);
      if (row.state.is !== 'suggested' && cue !== 'typed') add('verdict', row.state, cue);
      if (piece.correction && cue !== 'typed') add('correction', piece.correction, cue);
      if (piece.joint && cue !== 'typed') add('joint', piece.joint, cue);
      if (piece.kind && cue !== 'typed') add('song', piece.kind, cue);
      for (const note of piece.notes ?? []) add('note', note, '');
    }
  }
  return facts;
}

export const missingFrom = (facts, wanted) => [...wanted].filter(([key]) => !facts.has(key));
export const check = (holds, what, details) => holds || expect.fail(`${what}: ${JSON.stringify(details)}`);
export const expectNone = (what, facts) =>
  check(
    !facts.length,
    what,
    facts.map(([key]) => key),
  );

export const describeChange = (a, b) =>
  Object.keys({ ...a, ...b })
    .filter((field) => !isEqual(a[field], b[field]))
    .map(
      (field) => `${field} ${JSON.stringify(field === 'rows' ? differences(a.rows, b.rows) : [a[field], b[field]])}`,
    );

export const MOVES = ['swapCells', 'moveCue', 'moveCueTo', 'link', 'pin'];

/** While cues move in one column, each cell of the other keeps its row's joint and song choice. */
export function checkRowMarks(before, after, name, side) {
  if (name === 'link' || name === 'pin') return;
  const anchorOf = (episode, { cells }) => groupingOf(episode, { cells: [cells[1 - side]] });
  const marksOf = (row) => [after.rows.length < before.rows.length || jointOf(row), kindChoiceOf(row)];
  for (const row of after.rows.filter((each) => anchorOf(after, each))) {
    const old = before.rows.find((each) => anchorOf(before, each) === anchorOf(after, row));
    check(isEqual(marksOf(old), marksOf(row)), 'a joint or a song left its row', [marksOf(old), marksOf(row)]);
  }
}
