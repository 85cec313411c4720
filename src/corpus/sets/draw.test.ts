import { expect, test } from 'vitest';
import { groupsOf } from '../../base/collections';
import { spilledOf } from '../build/testing';
import { keysOf } from '../keys';
import { DEFAULTS } from '../settings';
import { drawSets } from './draw';

/** Every fifth pair scores low. */
function episodeOf(series, name, size) {
  const pairs = Array.from({ length: size }, (_, row) => {
    const texts = [`${series} ${name} a${row}`, `${series} ${name} b${row}`];
    return { texts, keys: keysOf(texts), row, flags: 1, score: row % 5 ? 0.97 : 0.7 };
  });
  return spilledOf({ id: `${series}/${name}`, series, episode: `${series}/${name}`, sources: [] }, pairs);
}

const seriesOf = (series, count) => Array.from({ length: count }, (_, at) => episodeOf(series, at, 20));
const TITLES = [...'ABCDEFGHIJKLMN'].map((letter) => letter.repeat(4));
const CORPUS = [
  ...TITLES.flatMap((title) => seriesOf(title, 20)),
  ...['AAAA II', 'AAAA Returns'].flatMap((title) => seriesOf(title, 60)),
  ...['Gekijouban BBBB', 'Film of its own'].map((title) => episodeOf(title, 0, 200)),
];

const draw = async (settings, batches = CORPUS) =>
  (await drawSets(batches, ['zh', 'ja'], { ...DEFAULTS, size: 200, ...settings }, 8000)).sets;
const largestShare = (set) =>
  Math.max(...groupsOf(set, ({ series }) => /[A-N]{4}|$/.exec(series)[0]).map(({ length }) => length));

test.each(['episode', 'pair'])(
  'by %s, sets have only high scores, and no franchise gives over a tenth',
  async (split) => {
    for (const seed of [1, 2, 3]) {
      const sets = await draw({ split, seed });
      for (const set of [sets.dev, sets.test]) {
        expect(set).toHaveLength(200);
        expect(set.filter(({ row }) => row % 5 === 0)).toEqual([]);
        expect(largestShare(set)).toBeLessThanOrEqual(20);
      }
      // Each episode has 16 pairs to give.
      expect(sets.heldEpisodes.length).toBeLessThanOrEqual(28);
      expect((await draw({ split, seed }, CORPUS.toReversed())).test).toEqual(sets.test);
    }
  },
);

test('with few series the sets are still full, and evenly shared', async () => {
  const { test: tested } = await draw(
    {},
    TITLES.slice(0, 4).flatMap((title) => seriesOf(title, 50)),
  );
  expect(tested).toHaveLength(200);
  expect(largestShare(tested)).toBeLessThan(60);
});

test('by series, sequels are held out with their series', async () => {
  const three = CORPUS.filter(({ head }) => /AAAA|CCCC|DDDD/.test(head.series));
  const counts = new Set();
  for (const seed of [1, 2, 3, 4, 5, 6])
    counts.add(
      (await draw({ split: 'series', seed }, three)).heldSeries.filter((series) => /AAAA/.test(series)).length,
    );
  expect([...counts].filter(Boolean)).toEqual([3]);
});

test('an earlier version’s settings draw from every pair, with no limit for a series', async () => {
  const { test: tested } = await draw({ ids: false, split: 'pair' });
  expect(tested.some(({ row }) => row % 5 === 0)).toBe(true);
  expect(largestShare(tested)).toBeGreaterThan(50);
});
