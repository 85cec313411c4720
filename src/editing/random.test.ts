import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, differences, invertChange } from '../model/change';
import { isFlagged, notesOf } from '../model/marks';
import { correct, replaceAll } from './correct';
import { confirm, confirmUpToHere, doubt, dropOrRestore, flag, unconfirm } from './decide';
import { merge, swapCells, swapSides, unlink } from './merge';
import { link, moveCue, moveCueTo } from './move';
import { dropCue, split, splitAt, trim } from './split';
import { applied, stateOf } from './testing';

const placeOf = ({ episode }, n) => ({ row: n % episode.rows.length, side: n % 2, piece: n % 3 });
const EDITS = [
  swapCells,
  swapSides,
  unlink,
  split,
  dropCue,
  dropOrRestore,
  (state) => confirm(state),
  confirmUpToHere,
  unconfirm,
  (state) => doubt(state),
  (state, n) => merge(state, n % 2 ? 1 : -1),
  (state, n) => moveCue(state, n % 2 ? 1 : -1),
  (state, n) => moveCueTo(state, state.selection, n % state.episode.rows.length),
  (state, n) => link(state, [state.selection, placeOf(state, n), placeOf(state, n >> 2)]),
  (state, n) =>
    splitAt(
      state,
      [n, n >> 3].map((m) => ({ piece: m % 2, offset: m % 5 })),
    ),
  (state, n) => trim(state, n % 3, (n % 3) + (n % 4)),
  (state, n) => correct(state, ['', 'x', 'some new words'][n % 3]),
  (state, n) => replaceAll(state, { find: 'x', languages: ['zh', 'ja'] }, n % 2 ? '' : 'y y'),
  (state, n) =>
    state.episode.rows.some(isFlagged)
      ? confirm(state)
      : flag({ ...state, selection: { ...state.selection, anchor: state.selection.row } }, `note ${n}`),
];

const steps = fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(999), fc.nat(999), fc.nat(9)), {
  maxLength: 40,
  size: 'max',
});

test('any edits keep every cue covered once, lose no note, and undo to the start', () => {
  fc.assert(
    fc.property(steps, (plan) => {
      const start = stateOf('ab cd|e=AB / ?fg=C D|EF / =GH / ?hi\njk= / l|m|n=I|J / !op=K、L');
      let state = start;
      const changes = [];
      for (const [edit, n, where, reach] of plan) {
        const place = placeOf(state, where);
        const anchor = Math.max(0, place.row - Math.max(0, reach - 6));
        const before = { ...state, selection: { ...place, anchor } };
        const change = edit(before, n);
        if (change.refused) continue;
        state = applied(before, change);
        changes.push(change);
        const notes = ({ episode }) => episode.rows.flatMap(notesOf).length;
        expect(notes(state)).toBeGreaterThanOrEqual(notes(before));
      }
      const { rows } = state.episode;
      expect(applyPatch(start.episode, { splices: differences(start.episode.rows, rows) }).rows).toEqual(rows);
      expect(changes.map(invertChange).reduceRight(applyPatch, state.episode).rows).toEqual(start.episode.rows);
    }),
    { numRuns: 300 },
  );
});
