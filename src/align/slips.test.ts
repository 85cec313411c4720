import { expect, test } from 'vitest';
import { meaningFor } from '../meaning';
import { story } from './prose/testing';
import { findSlips } from './slips';

const meaning = meaningFor(['zh', 'ja']);
const [ZH, JA] = ['zh', 'ja'].map((language) =>
  Array.from({ length: 20 }, (_, at) =>
    story(language)
      .flatMap(({ text, group }) => (group === at ? text : []))
      .join(''),
  ),
);
const tableOf = (japanese) => ZH.map((text, row) => [text, japanese[row] ?? '']);
const pairsIn = (table, { rows }) => rows.map((sources) => sources.map((row, side) => table[row]?.[side]));

test('a table in step has no slip, even with a wrong pair or an empty cell in it', () => {
  expect(findSlips(tableOf(JA), meaning)).toEqual([]);
  expect(findSlips(tableOf(JA.with(4, JA[5]).with(9, '')), meaning)).toEqual([]);
});

test('a lost cell and a later extra one bound a slip', () => {
  const table = tableOf(JA.toSpliced(12, 0, '晩ご飯はカレーにしよう').toSpliced(5, 1));
  const [slip, ...others] = findSlips(table, meaning);
  expect([slip.at, slip.count, others]).toEqual([5, 7, []]);
  const mended = ZH.slice(6, 12).map((text, at) => [text, JA[6 + at]]);
  expect(pairsIn(table, slip)).toEqual([[ZH[5], undefined], ...mended, [undefined, '晩ご飯はカレーにしよう']]);
});

test('a slip of two rows runs to the end, and stops at a row that may not move', () => {
  const table = tableOf(JA.toSpliced(3, 2));
  expect(findSlips(table, meaning)).toMatchObject([{ at: 3, count: 17 }]);
  expect(findSlips(table.with(11, undefined), meaning)).toMatchObject([
    { at: 3, count: 8 },
    { at: 12, count: 8 },
  ]);
});
