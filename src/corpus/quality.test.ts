import { expect, test } from 'vitest';
import { seeded } from '../base/random';
import { measureShares } from './quality';

const pool = [
  { id: 'a', series: 'S', size: 100 },
  { id: 'b', series: 'S', size: 300 },
  { id: 'c', series: 'T', size: 600 },
];
const checks = (id, good, count, drawn) =>
  Array.from({ length: count }, (_, at) => ({ id, isGood: at < good, ...drawn }));

test('checks of one episode speak for it, and tilt neither its series nor the corpus', () => {
  const fair = checks('b', 10, 10, { seriesSize: 400, corpusSize: 1000 });
  const { corpus, bySeries, byEpisode, part } = measureShares([...fair, ...checks('c', 0, 40)], pool);
  expect([corpus.value, bySeries.get('S').value, bySeries.get('T').value, byEpisode.get('c').value]).toEqual([
    1, 1, 0, 0,
  ]);
  expect(part).toMatchObject({ episodes: 1, checked: 40 });
  expect(measureShares(checks('a', 5, 10), pool)).toMatchObject({ corpus: undefined, bySeries: new Map() });
});

test('once every episode has checks they count, each episode by its size', () => {
  const { corpus, bySeries, part } = measureShares(
    [...checks('a', 0, 50), ...checks('b', 10, 10), ...checks('c', 10, 10)],
    pool,
  );
  expect(bySeries.get('S').value).toBeCloseTo(0.75);
  expect(corpus).toMatchObject({ value: expect.closeTo(0.9), good: 20, checked: 70, isWeighted: true });
  expect(part).toBeUndefined();
});

test('the weighted share is unbiased and its interval holds the truth, though the worst episode is checked most', () => {
  const random = seeded(1);
  const drawn = (id, share, count) => Array.from({ length: count }, () => ({ id, isGood: random() < share }));
  const truth = 0.1 * 0.4 + 0.3 * 0.8 + 0.6 * 0.95;
  const trials = Array.from(
    { length: 1000 },
    () => measureShares([...drawn('a', 0.4, 60), ...drawn('b', 0.8, 10), ...drawn('c', 0.95, 10)], pool).corpus,
  );
  expect(trials.reduce((sum, { value }) => sum + value, 0) / 1000).toBeCloseTo(truth, 2);
  expect(trials.filter(({ interval: [low, high] }) => low <= truth && truth <= high).length).toBeGreaterThan(940);
});
