import { expect, test } from 'vitest';
import { withJoint } from '../../model/marks';
import { rewriteCell } from '../../model/text';
import { library } from '../../storage/library';
import { writeFrozenSets } from '../corpus/settings';
import { readEpisode, updateEpisode } from '../library/episodes';
import { tallyRound } from './cases';
import { readChunk } from './reading';
import { applyReady, ruleOn, undoAll } from './rulings';
import { addLines, canvass, draw, fileOf, pairsIn } from './testing';

const LINES = [
  '如果明天下雨的话 = もし明日 雨が降ったら',
  '就在家看电影吧 = 家で映画を見るましょう',
  '谢谢 = ありがとう',
];
const FLAWED = 'もし明日 雨が降ったら 家で映画を見るましょう';
const MENDED = 'もし明日 雨なら、家で映画を見ましょう';

async function verified(filter, flawed, mended) {
  const id = await draw('cleaning', { needs: { fluency: 1, edit: 1, verify: 1 }, objections: 1 }, filter);
  await canvass(id, { ann: ({ texts }) => Number(texts[0] === flawed) });
  await canvass(id, { ann: () => mended });
  await canvass(id, { bo: ({ texts }) => texts.indexOf(mended) });
  return id;
}

async function cleaned(filter, flawed, mended) {
  const id = await verified(filter, flawed, mended);
  expect(await applyReady(library, id)).toMatchObject({ count: 1 });
  return id;
}

const numberOf = async (id, target) =>
  (await readChunk(library, id, 0)).items.findIndex((item) => item.target === target);

const changeRow = (index, change) =>
  updateEpisode(library, 'episode', (episode) => ({
    ...episode,
    rows: episode.rows.with(index, change(episode.rows[index])),
  }));

test('a mended sentence is spread over its rows, and can be taken back', async () => {
  await addLines(LINES);
  const before = await readEpisode(library, 'episode');
  const id = await cleaned({ unit: 'sentence' }, FLAWED, MENDED);
  const [pair] = await pairsIn();
  expect(pair.texts[1]).toBe(MENDED);
  expect(pair.parts.map((part) => part[1])).toEqual(['もし明日 雨なら、', '家で映画を見ましょう']);
  expect((await tallyRound(library, id)).proposals.applied.count).toBe(1);
  await undoAll(library, id, { by: 'lead', at: 5 });
  expect((await readEpisode(library, 'episode')).rows).toEqual(before.rows);
});

test('a round that names no unit, as those of version 0.1, still asks about rows and mends them', async () => {
  await addLines(LINES);
  await cleaned({}, '家で映画を見るましょう', '家で映画を見ましょう');
  expect((await pairsIn())[0].texts[1]).toBe('もし明日 雨が降ったら 家で映画を見ましょう');
});

test('cleaning spares a sentence that holds a frozen row', async () => {
  await addLines(LINES);
  const test = [{ texts: ['就在家看电影吧', '家で映画を見るましょう'], series: 'Series', episode: '01', row: 1 }];
  await writeFrozenSets(library, 'ja-zh', { version: 1, languages: ['zh', 'ja'], heldSeries: [], dev: [], test });
  const file = await fileOf(await draw('cleaning', undefined, { unit: 'sentence', spareSets: true }));
  expect(Object.values(JSON.parse(file).sheets[0].tasks).map(({ texts }) => texts)).toEqual([['ありがとう']]);
});

test('cleaning by row spares the rows of a frozen sentence', async () => {
  await addLines(LINES);
  const [{ texts, parts }] = await pairsIn();
  const test = [{ texts, forms: parts, series: 'Series', episode: '01', row: 0 }];
  await writeFrozenSets(library, 'ja-zh', { version: 2, languages: ['zh', 'ja'], heldSeries: [], dev: [], test });
  const file = await fileOf(await draw('cleaning', undefined, { unit: 'row', spareSets: true }));
  expect(Object.values(JSON.parse(file).sheets[0].tasks).map(({ texts }) => texts)).toEqual([['ありがとう']]);
});

test.each([
  [0, 'ends'],
  [1, 'continues'],
])('a mended sentence can be taken back after row %i has been told that it %s', async (index, is) => {
  await addLines(LINES);
  const id = await cleaned({ unit: 'sentence' }, FLAWED, MENDED);
  await changeRow(index, (row) => withJoint(row, { is, by: 'cy', at: 1 }));
  expect((await tallyRound(library, id)).proposals.applied.count).toBe(1);
  await undoAll(library, id, { by: 'lead', at: 5 });
  expect((await pairsIn()).map(({ texts }) => texts[1]).join(' ')).toBe(`${FLAWED} ありがとう`);
});

test('taking back a mended sentence leaves someone’s own correction of another of its rows', async () => {
  await addLines(LINES);
  const own = { text: '明日 雨なら', by: 'cy', at: 1 };
  await changeRow(0, (row) => ({ ...row, cells: [row.cells[0], rewriteCell(row.cells[1], own)] }));
  const before = await readEpisode(library, 'episode');
  const id = await cleaned(
    { unit: 'sentence' },
    '明日 雨なら 家で映画を見るましょう',
    '明日 雨なら 家で映画を見ましょう',
  );
  await undoAll(library, id, { by: 'lead', at: 5 });
  expect((await readEpisode(library, 'episode')).rows).toEqual(before.rows);
});

test.each([FLAWED.replace('ら 家', 'ら家'), '雨'])(
  'an edit that its rows cannot hold is declined: %s',
  async (text) => {
    await addLines(LINES);
    const id = await verified({ unit: 'sentence' }, FLAWED, text);
    expect(await ruleOn(library, id, await numberOf(id, FLAWED), text, { by: 'lead', at: 5 })).toMatchObject({
      count: 0,
      unfit: 1,
    });
    expect((await tallyRound(library, id)).proposals.declined.count).toBe(1);
    expect((await pairsIn())[0].texts[1]).toBe(FLAWED);
  },
);

test('a sentence that someone has parted since it was drawn takes no edit', async () => {
  await addLines(LINES);
  const id = await verified({ unit: 'sentence' }, FLAWED, MENDED);
  await changeRow(0, (row) => withJoint(row, { is: 'ends', by: 'cy', at: 1 }));
  expect(await applyReady(library, id)).toMatchObject({ count: 0 });
  expect((await tallyRound(library, id)).proposals.apart.count).toBe(1);
});
