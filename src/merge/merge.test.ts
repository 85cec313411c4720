import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { correct, replaceAll } from '../editing/correct';
import { confirm, doubt, dropOrRestore, flag, unconfirm } from '../editing/decide';
import { merge, swapCells, swapSides, unlink } from '../editing/merge';
import { moveCue } from '../editing/move';
import { split, trim } from '../editing/split';
import { applyPatch, invertPatch, selectRow } from '../model/change';
import { findCoverageError } from '../model/invariant';
import { noteText } from '../model/marks';
import { authorOf, statusOf } from '../model/row';
import { episodeOf } from '../model/testing';
import { cellText } from '../model/text';
import { summarise } from '../services/library/summarise';
import { disputeAt, settle } from './dispute';
import { withLedger } from './ledger';
import { mergeEpisodes } from './merge';
import { recordPatch } from './record';
import { replayPatch } from './replay';
import { isClaim, markOf, workOf } from './work';

let now = 0;

/** One edit, stamped and recorded as the app does it. */
function work(episode, by, row, edit, side = 0) {
  const signature = { by, at: ++now };
  const change = edit({ episode, selection: selectRow(row % episode.rows.length, side), signature });
  return change.refused ? episode : withLedger(episode, applyPatch(episode, recordPatch(episode, change, now)));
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
      .versions.map(({ by, rows }) => [by, ...shown({ ...merged, rows })])
      .sort(),
  ).toEqual([
    ['ann', 'a b=A B edited', 'c=C doubtful'],
    ['bo', 'a=A doubtful', 'b c=B C edited'],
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

const type = (text) => (state) => correct(state, text);
const note = (text) => (state) => flag(state, text);
const bothWays = (a, b) => [mergeEpisodes(a, b), mergeEpisodes(b, a)];

test('a correction and a note join another person’s verdict, wherever it puts their cues', () => {
  const ann = work(work(base, 'ann', 1, type('better')), 'ann', 1, note('a name?'));
  for (const merged of bothWays(ann, work(base, 'bo', 0, mergeDown))) {
    expect([shown(merged)[0], noteText(merged.rows[0])]).toEqual(['a better=A B edited', 'a name?']);
  }
});

test('a correction outlasts a later alignment that cuts its cue otherwise', () => {
  const whole = episodeOf(['a|b = AB', 'c = C']);
  const [{ cells, state }, last] = whole.rows;
  const half = (piece, from) => ({ cells: [[piece], [{ ...cells[1][0], from, to: from + 1 }]], state });
  const cut = { ...whole, rows: [...cells[0].map(half), last] };
  const later = (copy) => ({ ...copy, rows: copy.rows.map((row) => ({ ...row, state: { ...state, at: 1e6 } })) });
  for (const [own, other] of [
    [whole, cut],
    [cut, whole],
  ]) {
    const corrected = work(own, 'ann', 0, type('better'), 1);
    for (const merged of bothWays(corrected, later(other))) expect(shown(merged)).toEqual(shown(corrected));
  }
});

test('two corrections of one cue are a dispute, and taking one checks nothing', () => {
  const [ann, bo] = ['ann', 'bo'].map((by) => work(base, by, 0, type(by)));
  expect(shown(mergeEpisodes(ann, bo))[0]).toBe('bo=A disputed');
  const settled = work(mergeEpisodes(ann, bo), 'lead', 0, settleFor('ann'));
  expect(shown(settled)[0]).toBe('ann=A confident');
  expect(mergeEpisodes(settled, bo)).toBe(settled);
});

describe('wrong is a verdict', () => {
  const ann = work(base, 'ann', 0, doubt);

  test('it disputes a confirmation, and stays wrong when taken', () => {
    for (const merged of bothWays(ann, work(base, 'bo', 0, confirm))) {
      expect(shown(merged)[0]).toBe('a=A disputed');
      expect(work(merged, 'lead', 0, settleFor('ann')).rows[0].state).toMatchObject({ is: 'wrong', by: 'lead' });
    }
  });

  test('a note does not clear it', () => {
    for (const merged of bothWays(ann, work(base, 'bo', 0, note('hm')))) expect(shown(merged)[0]).toBe('a=A doubtful');
  });

  test('the lead’s own outlasts the next returned file', () => {
    const [bo, cy] = ['bo', 'cy'].map((by) => work(base, by, 0, confirm));
    const lead = work(mergeEpisodes(bo, cy), 'lead', 0, doubt);
    for (const copy of [bo, cy]) expect(mergeEpisodes(lead, copy)).toBe(lead);
    expect(shown(lead)[0]).toBe('a=A doubtful');
  });
});

describe('one confirms and one drops', () => {
  const ann = work(work(base, 'ann', 0, confirm), 'ann', 0, note('fine'));
  const bo = work(work(base, 'bo', 0, dropOrRestore), 'bo', 0, note('bad'));
  const merged = mergeEpisodes(ann, bo);

  test.each([
    ['Enter', confirm, 'confirmed'],
    ['D', dropOrRestore, 'dropped'],
    ['taking the first', settleFor('ann'), 'confirmed'],
    ['taking the second', settleFor('bo'), 'dropped'],
  ])('%s settles it for good, with both notes and both people’s counts', (_, edit, status) => {
    const settled = work(merged, 'lead', 0, edit);
    expect([shown(settled)[0], noteText(settled.rows[0])]).toEqual([`a=A ${status}`, 'fine / bad']);
    expect(summarise(settled)).toMatchObject({
      people: { ann: 1, bo: 1, lead: 1 },
      agreement: { compared: 1, agreed: 0 },
    });
    for (const copy of [ann, bo]) expect(mergeEpisodes(settled, copy)).toBe(settled);
  });

  test('taking the settlement back opens the dispute again', () => {
    expect(shown(work(work(merged, 'lead', 0, confirm), 'lead', 0, unconfirm))[0]).toBe('a=A disputed');
  });
});

test('settling one row of a dropped passage leaves the other in dispute', () => {
  const bo = work(work(base, 'bo', 2, mergeDown), 'bo', 2, dropOrRestore);
  const merged = mergeEpisodes(bo, work(work(base, 'ann', 2, confirm), 'ann', 3, confirm));
  expect(shown(work(merged, 'lead', 2, confirm)).slice(2)).toEqual(['c=C confirmed', 'd=D disputed']);
});

test('mending a typo leaves the agreement as it was', () => {
  const merged = mergeEpisodes(work(base, 'ann', 1, confirm), work(base, 'bo', 1, confirm));
  expect(summarise(work(merged, 'lead', 1, type('B!'))).agreement).toEqual({ compared: 1, agreed: 1 });
});

describe('undo', () => {
  /** An edit, and how to undo it on whatever the episode has become. */
  function undoable(episode, row, edit) {
    const change = edit({ episode, selection: selectRow(row), signature: { by: 'ann', at: ++now } });
    const patch = recordPatch(episode, change, now);
    function undo(later) {
      const replayed = replayPatch(later, invertPatch(patch), ++now);
      return { episode: withLedger(later, applyPatch(later, replayed.patch)), skipped: replayed.skipped };
    }
    return [withLedger(episode, applyPatch(episode, patch)), undo];
  }

  test('finds its rows after a merge has moved them', () => {
    const [ann, undo] = undoable(base, 3, confirm);
    const { episode } = undo(mergeEpisodes(ann, work(base, 'bo', 0, mergeDown)));
    expect(shown(episode)).toEqual(['a b=A B edited', 'c=C confident', 'd=D confident']);
  });

  test('takes back its own verdict, and leaves another person’s', () => {
    const bo = work(base, 'bo', 0, dropOrRestore);
    const [ann, undo] = undoable(base, 0, confirm);
    expect(shown(undo(mergeEpisodes(ann, bo)).episode)[0]).toBe('a=A dropped');
  });

  test('skips what someone has changed in sight of it', () => {
    const [ann, undo] = undoable(base, 0, confirm);
    const { episode, skipped } = undo(work(ann, 'lead', 0, dropOrRestore));
    expect([shown(episode)[0], skipped]).toEqual(['a=A dropped', 1]);
  });

  test('takes a replacement out of rows that were confirmed since', () => {
    const start = episodeOf(['a~ = A', 'b~ = B', 'c~ = C']);
    const [ann, undo] = undoable(start, 0, (state) => replaceAll(state, { find: '~', languages: ['zh'] }, ''));
    const { episode, skipped } = undo(work(ann, 'ann', 1, confirm));
    expect([shown(episode), skipped]).toEqual([['a~=A confident', 'b~=B confirmed', 'c~=C confident'], 0]);
  });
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
  doubt,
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
const keys = (episode) => [...workOf(episode).keys()];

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
      const ownWork = [a, b, c]
        .flatMap((copy) => [...workOf(copy)])
        .filter(([key]) => !workOf(handedOut).has(key))
        .filter(([, item]) => (isClaim(item) ? authorOf(item) : markOf(item)).by !== 'lead');
      expect(keys(merged)).toEqual(expect.arrayContaining(ownWork.map(([key]) => key)));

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
