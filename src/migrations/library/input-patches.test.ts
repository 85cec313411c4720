// The fixture is the tables of a library of version 0.2.0. In its first episode a row was corrected and dropped, a
// style was set aside along with the second episode's, and a file was replaced. The third episode was re-aligned.
import { beforeEach, expect, test } from 'vitest';
import { statusOf } from '../../model/row';
import { cellText } from '../../model/text';
import { updateEpisode } from '../../services/library/episodes';
import { listTrash, purge } from '../../services/library/trash';
import { undoRealigning } from '../../services/realign';
import { countRealigned } from '../../services/realign/keys';
import { migrateRealigning } from './realigning';
import { Person } from '../../services/testing';
import stored from './fixtures/released-input.json';

const FIRST = Object.keys(stored.histories).find((id) => stored.histories[id].includes('input'));

let ann;
beforeEach(async () => {
  ann = new Person('ann');
  const { files, ...tables } = stored;
  for (const [name, table] of Object.entries(tables)) {
    for (const [key, value] of Object.entries(table)) await ann.library[name].put(key, value);
  }
  for (const [hash, text] of Object.entries(files)) {
    await ann.library.files.put(hash, { hash, bytes: new TextEncoder().encode(text) });
  }
  await migrateRealigning(ann.library);
});

async function shown(id) {
  const { tracks, rows } = await ann.episode(id);
  return rows.map((row) => `${row.cells.map((cell) => cellText(tracks, cell).slice(0, 3)).join('=')} ${statusOf(row)}`);
}

test('a replaced file and a series’ styles are undone, and redone', async () => {
  const both = () => Promise.all([FIRST, 'second'].map(shown));
  const upgraded = await both();
  await ann.replay('undo', FIRST);
  expect((await shown(FIRST)).slice(1, 5)).toEqual([
    '冰箱里=直した dropped',
    '那就做=じゃあ confident',
    '我来切=玉ねぎ confident',
    '=手を切 unpaired',
  ]);
  await ann.replay('undo', FIRST);
  expect((await both()).map((rows) => rows[4])).toEqual(Array(2).fill('小心别=手を切 confident'));
  for (let step = 0; step < 2; step++) await ann.replay('redo', FIRST);
  expect(await both()).toEqual(upgraded);
});

test('with the trash emptied, a file that other episodes have still comes back', async () => {
  await purge(ann.library, [(await listTrash(ann.library))[0].slot]);
  await ann.replay('undo', FIRST);
  expect((await shown(FIRST)).join()).toContain('冷蔵庫');
});

test.each([false, true])('re-aligning leaves the cache, and is undone (work since: %s)', async (hasWork) => {
  expect([await ann.library.cache.keys(), await countRealigned(ann.library)]).toEqual([[], 1]);
  const drop = (row) => ({ ...row, state: { is: 'dropped', by: 'ann', at: Date.now() } });
  if (hasWork) await updateEpisode(ann.library, 'third', (it) => ({ ...it, rows: it.rows.with(0, drop(it.rows[0])) }));
  expect(await undoRealigning(ann.library, () => {})).toMatchObject({ episodes: 1 });
  expect((await shown('third')).slice(0, 4)).toEqual([
    `今天吃=今日は ${hasWork ? 'dropped' : 'confident'}`,
    '冰箱里=冷蔵庫 confident',
    '那就做= unpaired',
    '=じゃあ unpaired',
  ]);
  expect(await countRealigned(ann.library)).toBe(0);
});
