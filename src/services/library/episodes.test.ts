import { beforeEach, expect, test } from 'vitest';
import { selectRow } from '../../model/change';
import { newEntry } from '../../model/history';
import { ann, episodeOf } from '../../model/testing';
import { db } from '../../storage/database';
import { library } from '../../storage/library';
import { openForEditing, saveSteps } from '../editing/steps';
import { patchEpisode } from '../journal/testing';
import { restoreFromTrash } from './copies';
import { addEpisode, readBundle, readEpisode, readEpisodes, writeEpisode } from './episodes';
import { listEpisodes } from './listings';
import { listTrash, purge, trashEpisodes } from './trash';

const bundleOf = (id) => ({
  episode: episodeOf(['a = A', '?b = B'], { id, name: id }),
  files: ['zh', 'ja'].map((hash) => ({ hash, bytes: new Uint8Array([1, 2]) })),
});
const { rows } = bundleOf('').episode;
const confirming = (at) => ({
  label: {},
  splices: [{ at, before: [rows[at]], after: [{ ...rows[at], state: { is: 'confirmed', ...ann } }] }],
  selection: { before: selectRow(0), after: selectRow(1) },
});
const states = async (id) => (await readEpisode(library, id)).rows.map(({ state }) => state.is);

beforeEach(async () => {
  await Promise.all(db.tables.map((table) => table.clear()));
  for (const id of ['10', '2']) await addEpisode(library, bundleOf(id));
});

test('importing again keeps the work, and the library is in numeric order', async () => {
  await patchEpisode(library, '2', () => confirming(1));
  expect(await addEpisode(library, bundleOf('2'))).toBe(false);
  expect((await listEpisodes(library)).map(({ id, rows }) => [id, rows.confirmed, rows.doubtful])).toEqual([
    ['2', 1, 0],
    ['10', 0, 1],
  ]);
});

test("a save after someone else's write keeps both", async () => {
  const { revision } = await openForEditing(library, '2');
  const dropped = { ...rows[0], state: { is: 'dropped', by: 'bo', at: 2 } };
  await patchEpisode(library, '2', () => ({ splices: [{ at: 0, before: [rows[0]], after: [dropped] }] }));
  const steps = [1, 0].map((at) => ({ is: 'do', entry: newEntry({}), change: confirming(at) }));
  expect(await saveSteps(library, '2', revision, steps)).toMatchObject({ wasBehind: true });
  expect((await readEpisode(library, '2')).rows.map(({ state }) => [state.is, state.disputed])).toEqual([
    ['dropped', true],
    ['confirmed', undefined],
  ]);
});

test('rows that do not cover their cues are never written', async () => {
  const { episode } = bundleOf('2');
  await expect(writeEpisode(library, { ...episode, rows: rows.slice(1) })).rejects.toThrow('not covered');
  expect(await states('2')).toHaveLength(2);
});

test('the trash merges an episode into a newer copy, and purging keeps files that another uses', async () => {
  await patchEpisode(library, '2', () => confirming(0));
  const slots = await trashEpisodes(library, ['2']);
  await addEpisode(library, bundleOf('2'));
  await patchEpisode(library, '2', () => confirming(1));
  await restoreFromTrash(library, slots);
  expect([await states('2'), await listTrash(library)]).toEqual([['confirmed', 'confirmed'], []]);

  await purge(library, await trashEpisodes(library, ['10']));
  expect((await readBundle(library, '2')).files).toHaveLength(2);
  await purge(library, await trashEpisodes(library, ['2']));
  expect(await Promise.all(db.tables.map((table) => table.count()))).toEqual(db.tables.map(() => 0));
});

test.each([
  ['rows', '{"version":1,"series":"","name":"","clock":[],"rows":[[[0],[0],1]]}'],
  ['rows', 42],
  ['tracks', '{"cut'],
])('a damaged %s record costs one episode', async (table, record) => {
  await db[table].put(record, '2');
  const read = [];
  for await (const { id } of readEpisodes(library, ['2', '10'])) read.push(id);
  expect(read).toEqual(['10']);
  expect((await listEpisodes(library)).map(({ damaged }) => damaged)).toEqual([1, undefined]);
  expect(await addEpisode(library, bundleOf('2'))).toBe(true);
});

test('a damaged listing or history costs no work', async () => {
  await db.listings.put({ id: '2', rows: null });
  await db.histories.put('{', '2');
  expect(await listEpisodes(library)).toHaveLength(2);
  expect((await openForEditing(library, '2')).episode.rows).toEqual(rows);
  expect((await listEpisodes(library))[0]).toMatchObject({ name: '2', rows: { confident: 1 } });
});
