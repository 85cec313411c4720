import { expect, test, vi } from 'vitest';
import { countIn, keptAt, LEVELS, levelOf, removedAt, stepOf } from '../../corpus/levels';
import { batchOf } from '../../corpus/batch';
import { DEFAULTS } from '../../corpus/settings';
import { idOf } from '../../corpus/trace';
import { ann } from '../../model/testing';
import { applyBulk } from '../bulk';
import { libraryOf, listed } from '../bulk/testing';
import { buildLibrary } from '../corpus/build';
import { importScores } from '../corpus/scores';
import { clearGivenScores, writeFrozenSets } from '../corpus/settings';
import { replayLatest } from '../journal/replay';
import { readEpisode } from '../library/episodes';
import { listNearThreshold, surveyScores } from './scores';

const languages = ['zh', 'ja'];
const settings = { ...DEFAULTS, unit: 'row', doubtful: true };
const scoring = { languages, settings };
const WEATHER = '今天的天气真好。 = 今日は天気がいいね。';
const EPISODES = {
  a1: [
    WEATHER,
    '?我忘了带雨伞。 = 電車は八時に出発する。',
    '啊！ = ああっ！',
    '<i>前面就是车站</i> = この先が駅だよ。',
  ],
  a2: [WEATHER, '我们去图书馆吧。 = 図書館へ行こう。', '所以说 = だからその'],
};

const build = (library, changed) => buildLibrary(library, languages, { ...settings, ...changed }, () => {});
const confirm = async (library, id, row) =>
  applyBulk(library, { pairs: [await listed(library, id, row)], action: { is: 'confirm' }, languages, signature: ann });

/** Gives the second episode's pairs these scores. */
async function give(library, scores) {
  const batch = batchOf(await readEpisode(library, 'a2'), settings);
  const lines = scores.map((score, at) => `${idOf(batch, batch.pairs[at])}\t${score}\n`);
  await importScores(library, languages, { path: 'labse.tsv', blob: new Blob(lines) });
}

test('every threshold is on the step that it is written as', () => {
  for (let step = 0; step <= 100; step++) expect(stepOf(Number((step / 100).toFixed(2)))).toBe(step);
});

test('what a threshold keeps, and the estimate, are those of a build', async () => {
  const library = await libraryOf(EPISODES);
  await confirm(library, 'a1', 2);
  const { spread } = await surveyScores(library, scoring);
  expect(keptAt(spread, 0).pairs).toBe(5);
  expect(removedAt(spread, 100).pairs).toBe(4);
  for (const step of [0, 30, 57, 90, 100]) {
    const { stats, scores } = await build(library, { minScore: step / 100 });
    const { pairs, good } = keptAt(spread, step);
    expect(pairs).toBe(stats.kept);
    expect(good / pairs).toBeCloseTo(scores.good, 2);
  }
});

test('each level shows its own pairs, the low ones with a reason', async () => {
  const { spread, examples } = await surveyScores(await libraryOf(EPISODES), scoring);
  for (let level = 0; level < LEVELS; level++)
    expect(examples[level].map(({ score }) => levelOf(stepOf(score)))).toEqual(
      Array(countIn(spread, level)).fill(level),
    );
  expect(examples.flat().find(({ texts }) => texts[0] === '我忘了带雨伞。')).toMatchObject({
    reason: expect.any(String),
    bookmark: { id: 'a1' },
    row: 1,
  });
});

test('only an episode that changed is scored again, and other settings leave no records behind', async () => {
  const library = await libraryOf(EPISODES);
  const first = await surveyScores(library, scoring);
  const put = vi.spyOn(library.cache, 'put');
  const scored = async (changed) => {
    put.mockClear();
    await surveyScores(library, { languages, settings: { ...settings, ...changed } });
    return put.mock.calls.map(([, { id }]) => id);
  };
  expect(await scored({ minScore: 0.9, seed: 2 })).toEqual([]);
  await confirm(library, 'a2', 2);
  expect(await scored()).toEqual(['a2']);
  await replayLatest(library, 'bulk', 'undo');
  expect(await surveyScores(library, scoring)).toEqual(first);
  expect(await scored({ rules: [{ pattern: '图书馆' }] })).toEqual(['a1', 'a2']);
  expect(await library.cache.keys('scan/examined/')).toHaveLength(2);
});

test('other people’s scores take the place of ours until they are removed', async () => {
  const library = await libraryOf({ a2: EPISODES.a2 });
  const own = await surveyScores(library, scoring);
  await give(library, [0.1, 0.52, 0.99]);
  const { spread, examples } = await surveyScores(library, scoring);
  expect(examples.flat().map(({ score }) => score)).toEqual([0.1, 0.52, 0.99]);
  expect(keptAt(spread, 50).pairs).toBe((await build(library, { minScore: 0.5 })).stats.kept);
  await clearGivenScores(library, 'ja-zh');
  expect(await surveyScores(library, scoring)).toEqual(own);
});

test('the pairs near the threshold are the nearest unchecked ones', async () => {
  const number = (at) => `${at}`.replace(/\d/g, (digit) => '零一二三四五六七八九'[digit]);
  const lines = Array.from({ length: 400 }, (_, at) => `这是${number(at)}号房间。 = ここは${number(at)}号室です。`);
  const library = await libraryOf({ a2: lines });
  await give(
    library,
    lines.map((_, at) => at / 400),
  );
  await confirm(library, 'a2', 399);
  const rows = (await listNearThreshold(library, scoring, 0.9)).map(({ row }) => row).sort((a, b) => a - b);
  expect(rows).toEqual(Array.from({ length: 300 }, (_, at) => 99 + at));
});

test('a frozen test set counts what is left to check', async () => {
  const library = await libraryOf(EPISODES);
  const progress = async () => (await surveyScores(library, scoring)).test;
  expect(await progress()).toBeNull();
  const held = await Promise.all(
    [0, 1].map(async (row) => ({ ...(await listed(library, 'a2', row)), series: 'a', episode: 'a/a2', row })),
  );
  await writeFrozenSets(library, 'ja-zh', { ...(await build(library)).sets, dev: [], test: held });
  await confirm(library, 'a2', 1);
  expect(await progress()).toEqual({ size: 2, left: 1 });
});
