import { expect, test } from 'vitest';
import { ann, episodeOf } from '../../model/testing';
import { batchOf } from '../batch';
import { listCautions } from '../build/messages';
import { built, distinctLines } from '../build/testing';

const episodes = () =>
  Array.from({ length: 6 }, (_, at) =>
    episodeOf([...distinctLines(8, 8 * at), ...distinctLines(2, 900)], {
      id: `id${at}`,
      name: `${at}`,
      sources: ['zh', 'ja'].map((name) => ({ name, hash: name + at, encoding: 'utf-8' })),
    }),
  );

const build = (all, settings, sets) =>
  built(
    all.map((one) => batchOf(one, { unit: 'row' })),
    { checks: [], size: 5, ...settings },
    sets,
  );

function reject(all, pairs, is) {
  for (const { bookmark, row } of pairs) all.find(({ id }) => id === bookmark.id).rows[row].state = { is, ...ann };
  return all;
}

test.each(['wrong', 'dropped'])(
  'a frozen pair that is %s is reported, with a replacement that training never had',
  async (is) => {
    const { result, train } = await build(episodes());
    const { sets } = result;
    const after = (await build(reject(episodes(), sets.test, is), {}, sets)).result;
    expect(after.rejected.map(({ set, index }) => set + index)).toEqual(['test0', 'test1', 'test2', 'test3', 'test4']);
    expect(listCautions(after)[0].en).toContain('still have 5 pairs');

    const spares = after.rejected.flatMap(({ replacement }) => replacement ?? []);
    expect(spares.length).toBeGreaterThanOrEqual(3);
    for (const { episode } of spares) expect(episode).toBe(sets.test[0].episode);
    const used = [...train, ...[...sets.dev, ...sets.test].map(({ texts }) => texts)].flat();
    expect(spares.filter(({ texts }) => used.includes(texts[0]))).toEqual([]);
    expect(new Set(spares.map(({ id }) => id)).size).toBe(spares.length);
  },
);

test('sets that were drawn by pair have nothing to spare, and those with no bookmarks are reported too', async () => {
  const { sets } = (await build(episodes(), { split: 'pair' })).result;
  const old = { ...sets, dev: sets.dev.map((pair) => ({ ...pair, id: undefined, bookmark: undefined })) };
  const at = sets.dev.findIndex(({ row }) => row < 8);
  const { rejected } = (await build(reject(episodes(), [sets.dev[at]], 'wrong'), {}, old)).result;
  expect(rejected).toEqual([{ set: 'dev', index: at }]);
});
