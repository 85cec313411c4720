import { expect, test } from 'vitest';
import { merge } from '../editing/merge';
import { run, stateOf } from '../editing/testing';
import { lapsedEquivalents } from './equivalents';
import { mergeEpisodes } from './merge';

test('an equivalent whose source a colleague has regrouped is found on the new row, and does not stand', () => {
  const state = stateOf('a = A / b = B / c = C');
  const { episode } = state;
  const equivalent = { by: 'bo', at: 2, text: 'better', side: 1 };
  const applied = { ...episode, rows: episode.rows.with(0, { ...episode.rows[0], equivalent }) };
  const { rows, others } = mergeEpisodes(applied, run(state, merge).episode);
  expect(rows.map((row) => row.equivalent ?? lapsedEquivalents(others, row))).toEqual([[equivalent], []]);
});
