import { expect, test } from 'vitest';
import { workOverTime } from './timeline';

const shown = (...episodes) =>
  workOverTime(episodes.map((days) => ({ days }))).map(({ period, total }) => `${period} ${total}`);

test('work adds up over episodes and days, idle ones included', () => {
  expect(shown({ '2027-02-01': 2 }, { '2027-01-30': 1, '2027-02-01': 4 })).toEqual([
    '2027-01-30 1',
    '2027-01-31 1',
    '2027-02-01 7',
  ]);
  expect(shown({})).toEqual([]);
});

test('a long span is shown by month', () => {
  expect(shown({ '2027-01-02': 1, '2027-04-30': 2 })).toEqual(['2027-01 1', '2027-02 1', '2027-03 1', '2027-04 3']);
});
