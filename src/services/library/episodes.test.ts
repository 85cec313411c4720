import { beforeEach, expect, test } from 'vitest';
import { invertChange, selectRow } from '../../model/change';
import { ann, episodeOf } from '../../model/testing';
import { db } from '../../storage/database';
import { library } from '../../storage/library';
import { openForEditing, saveSteps } from '../editing/steps';
import { addEpisode, patchEpisode, readBundle, readEpisode, readEpisodes, replaceEpisode } from './episodes';
import { listEpisodes } from './listings';
import { listTrash, purge, restoreFromTrash, trashEpisodes } from './trash';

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

test('steps are saved with their history and ledger, in other episodes too', async () => {
  const change = { ...confirming(0), elsewhere: { 10: confirming(1), gone: confirming(1) } };
  const saved = await saveSteps(library, '2', (await openForEditing(library, '2')).revision, [{ is: 'do', change }]);
  expect(saved).toMatchObject({ wasBehind: false, passedOver: 1 });
  expect([await states('2'), await states('10')]).toEqual([
    ['confirmed', 'suggested'],
    ['suggested', 'confirmed'],
  ]);

  await saveSteps(library, '2', saved.revision, [{ is: 'undo', change: invertChange(change) }]);
  const { episode, history } = await openForEditing(library, '2');
  expect([history.done.length, history.undone.length, Object.values(episode.ledger)]).toEqual([0, 1, [2]]);
  expect(await states('10')).toEqual(['suggested', 'suggested']);
});

test("a save never overwrites someone else's write", async () => {
  const { revision } = await openForEditing(library, '2');
  await patchEpisode(library, '2', () => confirming(0));
  const steps = [1, 0].map((at) => ({ is: 'do', change: confirming(at) }));
  await expect(saveSteps(library, '2', revision, steps)).rejects.toThrow('changed in the meantime');
  expect(await states('2')).toEqual(['confirmed', 'suggested']);
  expect(await saveSteps(library, '2', revision, steps.slice(0, 1))).toMatchObject({ wasBehind: true });
  expect(await states('2')).toEqual(['confirmed', 'confirmed']);
});

test('the trash gives an episode back whole, and purging keeps files that another uses', async () => {
  await patchEpisode(library, '2', () => confirming(0));
  const before = await readBundle(library, '2');
  const slots = await trashEpisodes(library, ['2']);
  await addEpisode(library, bundleOf('2'));
  await restoreFromTrash(library, slots);
  expect(await readBundle(library, '2')).toEqual(before);

  await purge(library, [(await listTrash(library))[0].slot, ...(await trashEpisodes(library, ['10']))]);
  expect(await readBundle(library, '2')).toEqual(before);
  await purge(library, await trashEpisodes(library, ['2']));
  expect(await Promise.all(db.tables.map((table) => table.count()))).toEqual(db.tables.map(() => 0));
});

test('a replaced episode waits in the trash', async () => {
  await replaceEpisode(library, '2', bundleOf('3'));
  expect([(await listEpisodes(library)).map(({ id }) => id), (await listTrash(library)).map(({ id }) => id)]).toEqual([
    ['3', '10'],
    ['2'],
  ]);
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
