import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { seeded } from '../../base/random';
import { DEFAULTS } from '../../corpus/settings';
import { ann } from '../../model/testing';
import { cuttingAt, libraryOf, statuses } from '../bulk/testing';
import { buildLibrary } from '../corpus/build';
import { readHistory } from '../journal/records';
import { replayEntry } from '../journal/replay';
import { writeSetting } from '../library/settings';
import { readPool, readShares } from './shares';
import { drawSpotChecks, judgeSpotCheck, takeBackSpotCheck } from './spot-checks';

const languages = ['zh', 'ja'];
const lines = (count, from = 0) =>
  Array.from({ length: count }, (_, at) => `第${from + at}天。 = ${from + at}日目だ。`);
const sharesOf = async (library) => readShares(library, await readPool(library, languages));
const draw = (library, count, series, random = seeded(1)) =>
  drawSpotChecks(library, { languages, count, series }, undefined, random);

async function cardOf(library) {
  const card = [];
  const create = (name) => (bytes) => name === 'README.md' && card.push(bytes);
  await buildLibrary(library, languages, { ...DEFAULTS, checks: [] }, () => {}, {
    create,
    sha256: () => createHash('sha256'),
  });
  return Buffer.concat(card).toString();
}

test('every exported pair is as likely to be drawn, and no doubtful one is', async () => {
  const library = await libraryOf({ a: lines(9), b: [...lines(1, 9), '?不对。 = 違う。'] });
  expect((await draw(library, 50)).map(({ texts }) => texts.join(' = ')).sort()).toEqual(lines(10).sort());
  const random = seeded(2);
  let fromSmall = 0;
  for (let trial = 0; trial < 300; trial++) fromSmall += (await draw(library, 1, undefined, random))[0].id === 'b';
  expect(fromSmall).toBeGreaterThan(15);
  expect(fromSmall).toBeLessThan(45);
});

test('checks give the share with its interval, mark their rows, and reach the data card', async () => {
  const library = await libraryOf({ a: lines(10), b: lines(10, 10) });
  const drawn = await draw(library, 10);
  for (const [at, pair] of drawn.entries()) await judgeSpotCheck(library, pair, at > 0, ann);
  expect((await statuses(library, drawn[0].id))[drawn[0].row]).toBe('doubtful');
  const { corpus } = await sharesOf(library);
  expect(corpus).toEqual({
    value: 0.9,
    good: 9,
    checked: 10,
    interval: [expect.closeTo(0.596, 3), expect.closeTo(0.982, 3)],
  });
  expect(await draw(library, 50)).toHaveLength(10);

  expect(await cardOf(library)).toContain('| Good pairs | 90.0% (95% interval 59.6% to 98.2%) | 9 of 10');

  await takeBackSpotCheck(library, drawn[9]);
  expect((await sharesOf(library)).corpus.checked).toBe(9);
  expect((await statuses(library, drawn[9].id))[drawn[9].row]).toBe('confident');
});

test('a sample speaks only for what it was drawn from', async () => {
  const library = await libraryOf({ a: lines(10), b: lines(10, 10), d: lines(2, 50) });
  await judgeSpotCheck(library, (await draw(library, 1, 'b'))[0], false, ann);
  expect((await sharesOf(library)).corpus).toBeUndefined();
  await judgeSpotCheck(library, (await draw(library, 1))[0], true, ann);
  expect((await sharesOf(library)).corpus).toMatchObject({ good: 1, checked: 1 });
  await libraryOf({ c: lines(20, 20) }, undefined, library);
  const { corpus, lapsed, bySeries } = await sharesOf(library);
  expect([corpus, lapsed, bySeries.has('b')]).toEqual([undefined, 1, true]);
});

test('two sentences of one cue are two checks', async () => {
  const library = await libraryOf({ a: ['你要吗？是的。 = 要るの？うん。'] }, cuttingAt(4));
  for (const pair of await draw(library, 2)) await judgeSpotCheck(library, pair, pair.row === 0, ann);
  expect((await sharesOf(library)).corpus).toMatchObject({ good: 1, checked: 2 });
});

const drawIn = (library, episode, count) => drawSpotChecks(library, { languages, episode, count });

test("an episode's checks reach the card under its own line, and the corpus's once every episode has some", async () => {
  const library = await libraryOf({ a: lines(10), b: lines(30, 10) });
  for (const pair of await drawIn(library, 'a', 4)) await judgeSpotCheck(library, pair, false, ann);
  expect(await cardOf(library)).toContain('| Good pairs in 1 episode chosen for checking | 0.0%');
  expect(await cardOf(library)).not.toContain('| Good pairs |');
  // Those of the tally that the editor once kept.
  for (const cue of [0, 1, 2, 3]) await writeSetting(library, `spot-check/b/${cue}`, true);
  expect(await cardOf(library)).toContain('| Good pairs | 75.0%');
});

test("an undo in the episode takes back a check's count, and a redo counts it again", async () => {
  const library = await libraryOf({ a: lines(3) });
  await judgeSpotCheck(library, (await drawIn(library, 'a', 1))[0], false, ann);
  const [{ key }] = (await readHistory(library, 'a')).done;
  await replayEntry(library, key, 'undo', { from: 'a' });
  expect([(await sharesOf(library)).byEpisode.size, await drawIn(library, 'a', 5)]).toMatchObject([0, { length: 3 }]);
  await replayEntry(library, key, 'redo', { from: 'a' });
  expect((await sharesOf(library)).byEpisode.get('a')).toMatchObject({ good: 0, checked: 1 });
});
