import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, invertPatch, selectRow } from './change';
import { advance, NO_HISTORY, stepIn } from './history';
import { findCoverageError } from './invariant';
import { episodeOf } from './testing';
import { oneLine } from './text';

const episode = episodeOf(['a = A', 'b = B', 'c = C', 'd = D', 'e = E']);
const { rows } = episode;

test('a patch and its inverse, also after JSON, give back the rows', () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.subarray([...rows])), { minLength: 5, maxLength: 5 }), (afters) => {
      const patch = { splices: afters.flatMap((after, at) => (after ? { at, before: [rows[at]], after } : [])) };
      const patched = applyPatch(episode, patch);
      expect(patched.rows).toEqual(afters.flatMap((after, at) => after ?? rows[at]));
      expect(applyPatch(patched, JSON.parse(JSON.stringify(invertPatch(patch)))).rows).toEqual(rows);
    }),
  );
});

test('a stale patch is refused', () => {
  const patch = { splices: [1, 3].map((at) => ({ at, before: [rows[at]], after: [] })) };
  const changed = { ...episode, rows: rows.slice(2) };
  expect(() => applyPatch(changed, patch)).toThrow('changed in the meantime');
});

test('a new edit ends the redo, and the history keeps the last thousand', () => {
  const change = (label) => ({
    label,
    splices: [{ at: 0, before: [], after: [] }],
    selection: { before: selectRow(0), after: selectRow(1) },
  });
  let history = NO_HISTORY;
  for (let label = 0; label < 1005; label++)
    history = advance(history, { is: 'do', entry: { key: label }, change: change(label) });
  expect([history.done.length, history.done[0].label]).toEqual([1000, 5]);
  expect(stepIn(history, 'undo').change.selection.after).toEqual(selectRow(0));
  history = advance(history, stepIn(history, 'undo'));
  expect(stepIn(history, 'redo').change.label).toBe(1004);
  expect(stepIn(advance(history, { is: 'do', entry: { key: 'new' }, change: change('new') }), 'redo')).toBeUndefined();
});

test('the invariant notices a cue that is lost, doubled or partly covered', () => {
  const long = episodeOf(['abc = A']);
  const part = { ...long.rows[0], cells: [[{ side: 0, cue: 0, from: 0, to: 2 }], long.rows[0].cells[1]] };
  expect(findCoverageError(episode)).toBeUndefined();
  expect(findCoverageError({ ...episode, rows: rows.slice(1) })).toMatch('cue 1');
  expect(findCoverageError({ ...episode, rows: [...rows, rows[1]] })).toMatch('cue 2');
  expect(findCoverageError({ ...long, rows: [part] })).toMatch('cue 1');
});

test('display text is one physical line', () => {
  expect(oneLine(' a\tb\r\nc\u2028d\u2029e\x85f\vg　h ')).toBe('a b c d e f g　h');
});
