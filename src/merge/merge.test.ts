import fc from 'fast-check';
import { expect, test } from 'vitest';
import { correct } from '../editing/correct';
import { confirm, dropOrRestore, flag, unconfirm } from '../editing/decide';
import { merge, swapCells, swapSides, unlink } from '../editing/merge';
import { moveCue } from '../editing/move';
import { split, trim } from '../editing/split';
import { applyPatch, selectRow } from '../model/change';
import { findCoverageError } from '../model/invariant';
import { lastSignature, statusOf } from '../model/row';
import { episodeOf } from '../model/testing';
import { cellText } from '../model/text';
import { summarise } from '../services/library/summarise';
import { disputeAt, settle } from './dispute';
import { touchedRows, versionKey, withLedger } from './ledger';
import { mergeEpisodes } from './merge';
import { stamped } from './stamp';

let now = 0;

/** One edit, stamped and recorded as the app does it. */
function work(episode, by, row, edit, side = 0) {
  const signature = { by, at: ++now };
  const change = edit({ episode, selection: selectRow(row % episode.rows.length, side), signature });
  return change.refused ? episode : withLedger(episode, applyPatch(episode, stamped(episode, change, now)));
}

const mergeDown = (state) => merge(state, 1);
const settleFor =
  (by) =>
  ({ episode, selection, signature }) => {
    const dispute = disputeAt(episode, selection.row);
    return settle(
      episode,
      dispute,
      dispute.versions.find((version) => version.by === by),
      signature,
    );
  };
const shown = ({ tracks, rows }) =>
  rows.map(
    (row) =>
      `${row.cells.map((cell) => cellText(tracks, cell)).join('=')} ${row.state.disputed ? 'disputed' : statusOf(row)}`,
  );

const base = episodeOf(['a = A', '?b = B', 'c = C', 'd = D']);

test('a decision beats a suggestion, and decisions on different rows combine', () => {
  const merged = mergeEpisodes(work(base, 'ann', 0, mergeDown), work(base, 'bo', 3, dropOrRestore));
  expect(shown(merged)).toEqual(['a b=A B edited', 'c=C confident', 'd=D dropped']);
  expect(summarise(merged).people).toEqual({ ann: 1, bo: 1 });
});

test('two people who agree leave no dispute, and both are counted', () => {
  const merged = mergeEpisodes(work(base, 'ann', 1, confirm), work(base, 'bo', 1, confirm));
  expect(summarise(merged)).toMatchObject({
    disputed: 0,
    people: { ann: 1, bo: 1 },
    agreement: { compared: 1, agreed: 1 },
  });
});

test('a disagreement keeps both versions, and stays settled when the files come again', () => {
  const [ann, bo] = [work(base, 'ann', 0, mergeDown), work(base, 'bo', 1, mergeDown)];
  const merged = mergeEpisodes(ann, bo);
  expect(shown(merged)).toEqual(['a=A disputed', 'b c=B C disputed', 'd=D confident']);
  expect(
    disputeAt(merged, 0)
      .versions.map(({ by, rows }) => [by, shown({ ...merged, rows })[0]])
      .sort(),
  ).toEqual([
    ['ann', 'a b=A B edited'],
    ['bo', 'b c=B C disputed'],
  ]);

  const settled = work(merged, 'lead', 0, settleFor('ann'));
  expect(shown(settled)).toEqual(['a b=A B confirmed', 'c=C doubtful', 'd=D confident']);
  expect(summarise(settled).agreement).toEqual({ compared: 1, agreed: 0 });
  for (const copy of [ann, bo]) {
    expect(shown(mergeEpisodes(settled, copy))).toEqual(shown(settled));
    expect(shown(mergeEpisodes(copy, settled))).toEqual(shown(settled));
  }
});

test('a file that comes again after its dispute was settled brings nothing new', () => {
  const bo = work(work(base, 'bo', 3, confirm), 'bo', 1, dropOrRestore);
  const ann = work(work(base, 'ann', 3, confirm), 'ann', 0, mergeDown);
  for (const winner of ['ann', 'bo']) {
    const settled = work(mergeEpisodes(ann, bo), 'ann', 0, settleFor(winner));
    expect(mergeEpisodes(settled, bo)).toBe(settled);
  }
});

test('an old backup does not bring back what was changed since', () => {
  const backup = work(base, 'ann', 1, confirm);
  const later = work(backup, 'ann', 1, unconfirm);
  expect(mergeEpisodes(later, backup)).toBe(later);
  expect(shown(mergeEpisodes(backup, later))).toEqual(shown(base));
});

test("a correction or a note that the other person's decision lacks is shown, not lost", () => {
  for (const edit of [(state) => correct(state, 'better'), (state) => flag(state, 'a name?')]) {
    expect(shown(mergeEpisodes(work(base, 'ann', 0, edit), work(base, 'bo', 0, confirm)))[0]).toBe('a=A disputed');
  }
});

test('work on a cue that only one copy has brought back survives', () => {
  const wider = episodeOf(['sign = SIGN', 'a = A', '?b = B', 'c = C', 'd = D']);
  const narrow = { ...base, choices: { kept: [] }, tracks: wider.tracks.map((track) => track.slice(1)) };
  const [ann, bo] = [work(wider, 'ann', 0, confirm), work(narrow, 'bo', 0, dropOrRestore)];
  const expected = ['sign=SIGN confirmed', 'a=A dropped', 'b=B doubtful', 'c=C confident', 'd=D confident'];
  expect(shown(mergeEpisodes(ann, bo))).toEqual(expected);
  expect(shown(mergeEpisodes(bo, ann))).toEqual(expected);
});

const EDITS = [
  confirm,
  unconfirm,
  dropOrRestore,
  mergeDown,
  swapCells,
  swapSides,
  unlink,
  split,
  (state) => moveCue(state, 1),
  (state) => moveCue(state, -1),
  (state) => trim(state, 0, 1),
  (state) => correct(state, state.signature.by),
  (state) => flag(state, 'note'),
];
const edits = fc.array(fc.tuple(fc.nat(20), fc.nat(EDITS.length - 1), fc.nat(1)), { maxLength: 6 });
const after = (episode, by, steps) =>
  steps.reduce((copy, [row, edit, side]) => work(copy, by, row, EDITS[edit], side), episode);
const keys = (episode) => touchedRows(episode).map((row) => versionKey(episode.tracks, row));

test('merging twice, or in another order, gives the same result and loses nobody’s work', () => {
  const start = episodeOf(['ab cd|e = AB', '?fg = C D|EF', ' = GH', 'hi = IJ', '?jk = ', 'l|m = K|L', 'no = MN']);
  fc.assert(
    fc.property(edits, edits, edits, edits, (first, ...each) => {
      const handedOut = after(start, 'lead', first);
      const [a, b, c] = each.map((steps, person) => after(handedOut, `person ${person}`, steps));
      const [merged, ...reordered] = [
        [a, b, c],
        [c, a, b],
        [b, c, a],
        [b, a, c, a, handedOut],
      ].map((copies) => copies.reduce(mergeEpisodes));

      expect(findCoverageError(merged)).toBeUndefined();
      for (const other of reordered) {
        expect(shown(other).sort()).toEqual(shown(merged).sort());
        expect(keys(other).sort()).toEqual(keys(merged).sort());
        expect(shown(other)).toEqual(shown(merged));
      }
      for (const copy of [a, b, c, merged]) expect(mergeEpisodes(merged, copy)).toBe(merged);
      const ownWork = [a, b, c].flatMap(touchedRows).filter((row) => lastSignature(row).by !== 'lead');
      expect(keys(merged)).toEqual(expect.arrayContaining(ownWork.map((row) => versionKey(merged.tracks, row))));

      const row = merged.rows.findIndex(({ state }) => state.disputed);
      if (row < 0) return;
      const settled = work(merged, 'judge', row, settleFor(disputeAt(merged, row).versions.at(-1).by));
      expect(findCoverageError(settled)).toBeUndefined();
      const reopened = mergeEpisodes(settled, a).rows.filter(({ state }) => state.by === 'judge' && state.disputed);
      expect(reopened).toEqual([]);
    }),
    { numRuns: 300 },
  );
});
