import { describe, expect, test } from 'vitest';
import { differences } from '../model/change';
import { noteText } from '../model/marks';
import { isChecked, isHeld, isTouched, statusOf } from '../model/row';
import { ann } from '../model/testing';
import { correct, matchesIn, replaceAll } from './correct';
import { likelyInterjection, matchingCuts } from './cuts';
import { confirm, confirmConfident, confirmUpToHere, doubt, dropOrRestore, flag, unconfirm } from './decide';
import { merge, swapCells, swapSides, unlink } from './merge';
import { link, moveCue, moveCueTo } from './move';
import { shownRows, stepCue, thenOnward } from './navigate';
import { regroup, takeAlternative } from './regroup';
import { dropCue, split, splitAt, trim } from './split';
import { after, run, show, stateOf } from './testing';

const up = (state) => moveCue(state, -1);
const down = (state) => moveCue(state, 1);
const type = (text) => (state) => correct(state, text);
const splitBoth = (state) =>
  splitAt(state, matchingCuts(state.episode.tracks, state.episode.rows[state.selection.row], state.selection.side));
const triage = (edit) => (state) => thenOnward(state, 'all', edit(state));
const place = (row, side, piece = 0) => ({ row, side, piece });

test.each([
  ['merge joins each side', '?^a=A / b=B / c=C', [merge], '~^a|b=A|B / c=C'],
  ['merge takes a range', '@a=A / =B / ^c=C', [merge], '~^a|c=A|B|C'],
  ['merge passes over a dropped row', '^a=A / -=x / b=B', [merge], '~^a|b=A|B / -=x'],
  ['merge keeps swapped pairs in their order', 'a=^A / b=B', [swapCells, merge], '~a|b=^B|A'],
  ['merge puts a lone cue where it is spoken', '=^A / b=B', [swapCells, merge], '~b=^A|B'],
  ['merge goes up too', 'a=A / =^B', [(state) => merge(state, -1)], '~a=^A|B'],
  ['split undoes a merge', '^a|b=A / c=C', [merge, split], '~^a|b=A / ~c=C'],
  ['split parts both sides', '?a|b=^A|B', [split], '~a=^A / ~b=B'],
  ['split cuts below the focus', 'a|^b|c=A|B|C', [split], '~^a|b=A|B / ~c=C'],
  ['split finds a boundary opposite', '^a=A|B|C', [split], '~^=A / ~a=B|C'],
  ['split takes a range apart', '@a|b|c=A|B|C / ^d=D', [split], '@~a=A / ~b=B / ~c=C / ^d=D'],
  ['both sides split at matching places', '^aa bb cccc=AAAAA|BBBB', [splitBoth], '~^aa bb=AAAAA / ~cccc=BBBB'],
  ['a line break comes before a space', '^aaa\nb ccc=AAA|BBB', [splitBoth], '~^aaa=AAA / ~b ccc=BBB'],
  ['a cut cue is whole again after a merge', '^ab、cd=A|B', [splitBoth, merge], '~^ab、cd=A|B'],
  ['a correction is cut and rejoined', '^ab=A|B', [type('xx yy'), splitBoth, merge], '~^xx yy=A|B'],
  ['a one-character cue splits under its correction', '^a=A|B', [type('xx yy'), splitBoth], '~^xx=A / ~yy=B'],
  ['swap trades with the cell below', '?a=^B / ?b=A', [swapCells], '~a=^A / ~b=B'],
  ['swap removes a row that it empties', '^a= / =A', [swapCells], '~^a=A'],
  ['swap turns a range', '@a=B / b=C / c=^A', [swapCells], '@~a=A / ~b=B / ~c=^C'],
  ['sides swap', '^A=a', [swapSides], '~^a=A'],
  ['unlink', '?a=^A', [unlink], '~a= / ~=^A'],
  ['drop', '?^a=A', [dropOrRestore], '-^a=A'],
  ['restoring brings the doubt back', '?^a=A', [dropOrRestore, dropOrRestore], '?^a=A'],
  ['a mixed range is dropped', '@-a=A / ^b=B', [dropOrRestore], '@-a=A / -^b=B'],
  ['a first cue drops above', '?a=^x|A', [dropCue], '-=x / ~a=^A'],
  ['a later cue drops below', '?a=A|^x', [dropCue], '~a=^A / -=x'],
  ['a lone cue drops its row', '=^x', [dropCue], '-=^x'],
  ['trimming a confident row does not check it', 'a=^A um B', [(state) => trim(state, 2, 5)], 'a=^A|B / -=um'],
  ['trimming leaves a checked row checked', '!a=^A um B', [(state) => trim(state, 2, 5)], '~a=^A|B / -=um'],
  ['trim', '?a=^A um B', [(state) => trim(state, 2, 5)], '?a=^A|B / -=um'],
  ['a moved cue leaves doubts as they were', '?a=A|^B / ?b=C', [down], '?a=A / ?b=^B|C'],
  ['what a moved cue leaves is doubtful', '!a=A / b=^B|C', [up], '~a=A|^B / ?b=C'],
  [
    'and so is what a link leaves',
    '!^a=A|B / b=C',
    [(state) => link(state, [place(0, 1, 1), place(1, 0)])],
    '?a=A / ~^b=B / ?=C',
  ],
  ['languages in the wrong columns are doubtful', '^早上好=おはよう', [swapSides], '?^おはよう=早上好'],
  ['and right again when swapped back', '^早上好=おはよう', [swapSides, swapSides], '~^早上好=おはよう'],
  [
    'a dropped pair that was cut comes back doubtful',
    '^a|b=A|B',
    [dropOrRestore, split, dropOrRestore],
    '?^a=A / -b=B',
  ],
  ['a correction leaves the check', '!^a=A', [type('b')], '!^b=A'],
  ['confirming in bulk passes over a wrong row', '^a=A / b=B', [doubt, confirmConfident], '?^a=A / !b=B'],
  ['a cue moves past a dropped row', '=^A / -=x / ?a=', [down], '-=x / ?a=^A'],
  ['a cue moves off the end', 'a=A|^B', [down], '?a=A / ~=^B'],
  ['a range of cells moves', '@=A / a=^B / b=', [down], '@~a=A / ~b=^B'],
  ['a cue is dragged far', '?a= / b=B / c=^A|C', [(state) => moveCueTo(state, place(2, 1), 0)], '?a=^A / b=B / ?c=C'],
  ['link', '?^a=x / b=B / ?c=A|C', [(state) => link(state, [place(2, 1), place(0, 0)])], '~^a=A / ?=x / b=B / ?c=C'],
  ['a correction leaves the doubt', '?^a=A', [type('b')], '?^b=A'],
  ['a missing side is typed', '?^=A', [type('a\tb')], '~^a b=A'],
  ['typed text is taken away', '^=A', [type('a'), type('')], '~^=A'],
  ['confirming goes to the next doubt', '?^a=A / b=B / ?c=C', [triage(confirm)], '!a=A / b=B / ?^c=C'],
  ['triage goes round', '?a=A / ?^b=B', [triage(dropOrRestore)], '?^a=A / -b=B'],
  ['with no doubt left it goes down', '?^a=A / b=B', [triage(confirm)], '!a=A / ^b=B'],
  ['a confirmation is taken back', '?^a=A', [confirm, unconfirm], '?^a=A'],
  ['confirm up to here', '?a=A / -b=B / ^c=C / d=D', [confirmUpToHere], '!a=A / -b=B / !^c=C / d=D'],
  ['confirm the confident', '?^a=A / b=B / =C', [confirmConfident], '?^a=A / !b=B / =C'],
  ['doubt', '^a=A', [doubt], '?^a=A'],
])('%s', (_, before, edits, wanted) => expect(after(before, ...edits)).toBe(wanted));

test.each([
  ['a=A / ^b=B', merge],
  ['-^a=A / b=B', merge],
  ['^a=A', split],
  ['^a=A', splitBoth],
  ['^=A / =B', swapCells],
  ['^a=', unlink],
  ['^a=', up],
  ['^a=A', type('a')],
  ['^abc=A', (state) => trim(state, 0, 3)],
  ['^a=A / b=B', (state) => link(state, [place(0, 0), place(1, 0)])],
])('%s is refused (%#)', (before, edit) => expect(edit(stateOf(before))).toHaveProperty('refused'));

test('a doubtful row that a cue joins is held, so that re-aligning keeps it', () => {
  const { rows } = run(stateOf('?a=A|^B / ?b= / c=C'), down).episode;
  expect(rows.map(isHeld)).toEqual([false, true, false]);
});

test('a correction or a note neither holds nor checks a row', () => {
  const [row] = run(stateOf('^a=A'), type('b'), (state) => flag(state, 'why')).episode.rows;
  expect([isTouched(row), isHeld(row), isChecked(row)]).toEqual([true, false, false]);
});

test('a row with an emptied cell counts as unpaired', () => {
  expect(run(stateOf('!^a=A'), type('')).episode.rows.map(statusOf)).toEqual(['unpaired']);
});

test('typing the original again leaves no correction', () => {
  expect(isTouched(run(stateOf('^a=A'), type('b'), type('a')).episode.rows[0])).toBe(false);
});

describe('what people wrote', () => {
  const note = (text) => (state) => flag(state, text);
  const withEquivalent = (text) => {
    const state = stateOf(text);
    state.episode.rows[0].equivalent = { ...ann, side: 1, text: 'better' };
    return state;
  };

  test('notes travel with their cues', () => {
    const state = run(stateOf('^a=A / b=B'), note('one'));
    const second = { ...state, selection: { ...state.selection, row: 1, anchor: 1 } };
    const { rows } = run(second, note('two'), (each) => merge(each, -1), split).episode;
    expect(rows.map(noteText)).toEqual(['one', 'two']);
  });

  test('a note outlives its row', () => {
    expect(noteText(run(stateOf('a= / =^A'), note('why'), up).episode.rows[0])).toBe('why');
  });

  test('a merge extends an equivalent over the whole cell', () => {
    expect(run(withEquivalent('^a=A / b=B'), merge).episode.rows[0].equivalent.text).toBe('better B');
  });

  test('an equivalent stays with the text that it translates', () => {
    const { rows } = run(withEquivalent('a=^A|B|C'), split).episode;
    expect(rows.map((row) => row.equivalent?.text)).toEqual([undefined, 'better']);
    expect(run(withEquivalent('a=^A'), unlink).episode.rows[0].equivalent.text).toBe('better');
  });

  test('an equivalent becomes a note once that text is cut', () => {
    const [row] = run(withEquivalent('^a|b=A|B'), split).episode.rows;
    expect([row.equivalent, noteText(row)]).toEqual([undefined, 'better']);
  });
});

test('replacing is literal, and keeps to its languages and rows', () => {
  const state = stateOf('?^a.a=a. / -a.=B');
  const search = { find: 'a.', languages: ['zh'] };
  expect(matchesIn(state.episode, search)).toEqual([{ ...place(0, 0), text: 'a.a' }]);
  expect(show(run(state, (each) => replaceAll(each, search, '$&')))).toBe('?^$&a=a. / -a.=B');
  expect(replaceAll(state, search, 'b', [1])).toHaveProperty('refused');
});

test('a regrouping names only the rows that differ, and the focus follows its cue', () => {
  const state = stateOf('a=A / b=B / c=C / ^d=D');
  const { rows } = run({ ...state, selection: { ...state.selection, row: 1, anchor: 1 } }, merge).episode;
  expect(differences(state.episode.rows, structuredClone(rows))).toMatchObject([{ at: 1, before: { length: 2 } }]);
  expect(show(run(state, (each) => regroup(each, {}, { rows })))).toBe('a=A / ~b|c=B|C / ^d=D');
});

test('a filter shows neighbours and the selection, and the focus steps over the rest', () => {
  const { episode, selection } = stateOf('^a=A / b=B / c=C / ?d=D / e=E / f=F');
  expect(shownRows(episode.rows, 'doubtful', selection)).toEqual([0, 2, 3, 4]);
  expect(stepCue(episode.rows, 'doubtful', selection, 1).row).toBe(2);
});

test('the shortest message is offered for trimming', () => {
  expect(likelyInterjection('それで うん 行ったんだ')).toEqual([4, 7]);
});

test('an alternative decides only the rows that it changes, and triage goes on to those it left', () => {
  const state = stateOf('a=A / ?^b=B / ?c=C / ?d=D / ?e=E');
  const reading = structuredClone(run(state, merge).episode.rows.slice(0, 3));
  expect(
    show(
      run(
        state,
        triage((each) => takeAlternative(each, { at: 0, count: 4, rows: reading })),
      ),
    ),
  ).toBe('a=A / ~b|c=B|C / ?^d=D / ?e=E');
});
