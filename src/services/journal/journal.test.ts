import { beforeEach, expect, test, vi } from 'vitest';
import { seeded } from '../../base/random';
import { correct } from '../../editing/correct';
import { confirm, drop, flag } from '../../editing/decide';
import { stateOf } from '../../editing/edit';
import { selectRow } from '../../model/change';
import { newEntry } from '../../model/history';
import { ann } from '../../model/testing';
import { cellText } from '../../model/text';
import { db } from '../../storage/database';
import { library } from '../../storage/library';
import { applyBulk } from '../bulk';
import { libraryOf, listed, statuses } from '../bulk/testing';
import { openForEditing } from '../editing/steps';
import { restoreFromTrash } from '../library/copies';
import { readEpisode } from '../library/episodes';
import { readSetting } from '../library/settings';
import { purge, trashEpisodes } from '../library/trash';
import { latestEntry, withJournal } from './records';
import { replayLatest } from './replay';
import { commit, patchEpisode, replayIn } from './testing';
import { storeEdits } from './write';

const IDS = ['a1', 'a2', 'a3'];
const LINES = ['感谢收看 = ご視聴ありがとう', '再见 = またね'];
const languages = ['zh', 'ja'];
const [THANKS, REPLACED] = ['感谢收看', '谢谢收看'];

const firstText = ({ tracks, rows }) => cellText(tracks, rows[0].cells[0]);
const texts = (ids = IDS) => Promise.all(ids.map(async (id) => firstText(await readEpisode(library, id))));

async function replace(find = '感谢', put = '谢谢') {
  const pairs = await Promise.all(IDS.map((id) => listed(library, id, 0)));
  const action = { is: 'replace', search: { find, languages }, put };
  return applyBulk(library, { pairs, action, languages, signature: { ...ann, at: Date.now() } });
}

async function edit(id, row, make, opened) {
  opened ??= await openForEditing(library, id);
  return commit(library, opened, make({ episode: opened.episode, selection: selectRow(row), signature: ann }));
}

beforeEach(async () => {
  vi.restoreAllMocks();
  await Promise.all(db.tables.map((table) => table.clear()));
  await libraryOf(Object.fromEntries(IDS.map((id) => [id, LINES])), undefined, library);
});

test.each(IDS)("a series' replace is undone from %s, and redone from any episode", async (id) => {
  await replace();
  for (const other of IDS) {
    await replayIn(library, id, 'undo');
    expect(await texts()).toEqual([THANKS, THANKS, THANKS]);
    expect(await latestEntry(library, 'bulk', 'undo')).toBeUndefined();
    await replayIn(library, other, 'redo');
    expect(await texts()).toEqual([REPLACED, REPLACED, REPLACED]);
  }
});

test('a screen undoes its own entries, on many levels, and leaves later edits', async () => {
  await replace();
  await replace('收看', '观看');
  await edit('a2', 1, confirm);
  const seen = [];
  for (const is of ['undo', 'undo', 'redo', 'redo']) {
    expect(await replayLatest(library, 'bulk', is)).toMatchObject({ episodes: 3, skipped: 0 });
    seen.push(...new Set(await texts()));
  }
  expect(seen).toEqual([REPLACED, THANKS, REPLACED, '谢谢观看']);
  expect(await statuses(library, 'a2')).toEqual(['confident', 'confirmed']);
});

test('an episode that was changed again stays so, and can catch up', async () => {
  await replace();
  await edit('a2', 0, (state) => correct(state, '多谢'));
  expect(await replayLatest(library, 'bulk', 'undo')).toMatchObject({ episodes: 2, skipped: 1 });
  expect(await texts()).toEqual([THANKS, '多谢', THANKS]);
  await replayIn(library, 'a2', 'undo');
  await replayIn(library, 'a2', 'undo');
  expect(await texts()).toEqual([THANKS, THANKS, THANKS]);
});

test('two tabs that undo one entry undo it once', async () => {
  await edit('a2', 1, confirm);
  await replace();
  const opened = await openForEditing(library, 'a2');
  await replayIn(library, 'a1', 'undo');
  await replayIn(library, 'a2', 'undo', opened);
  expect(await statuses(library, 'a2')).toEqual(['confident', 'confirmed']);
  await replayIn(library, 'a2', 'redo');
  expect(await texts()).toEqual([REPLACED, REPLACED, REPLACED]);
});

test('an edit or an undo that fails midway stores nothing, and can be tried again', async () => {
  const stored = () => Promise.all(db.tables.map((table) => table.toArray()));
  const { put } = library.rows;
  for (const [act, text] of [
    [replace, REPLACED],
    [() => replayIn(library, 'a1', 'undo'), THANKS],
  ]) {
    const before = await stored();
    vi.spyOn(library.rows, 'put').mockImplementation((id, json) =>
      id === 'a3' ? Promise.reject(new Error('full')) : put(id, json),
    );
    await expect(act()).rejects.toThrow('full');
    expect(await stored()).toEqual(before);
    vi.restoreAllMocks();
    await act();
    expect(await texts()).toEqual([text, text, text]);
  }
});

test('an entry that is added to is undone whole, with its settings', async () => {
  const entry = newEntry({}, 'screen');
  await patchEpisode(library, 'a1', (episode) => confirm(stateOf(episode, ann), [0]), entry);
  await patchEpisode(library, 'a1', (episode) => drop(stateOf(episode, ann), [1]), entry);
  await storeEdits(library, (writer) => writer.set(entry, 'checked', true));
  const state = async () => [...(await statuses(library, 'a1')), await readSetting(library, 'checked')];
  await replayIn(library, 'a1', 'undo');
  expect(await state()).toEqual(['confident', 'confident', null]);
  await replayLatest(library, 'screen', 'redo');
  expect(await state()).toEqual(['confirmed', 'dropped', true]);
});

test('a history goes to the trash with its episode, and comes back with it', async () => {
  await replace();
  const slots = await trashEpisodes(library, ['a2']);
  await replayIn(library, 'a1', 'undo');
  await restoreFromTrash(library, slots);
  expect(await texts()).toEqual([THANKS, REPLACED, THANKS]);
  await replayIn(library, 'a2', 'undo');
  expect(await texts()).toEqual([THANKS, THANKS, THANKS]);
});

test('a purged episode leaves no text in the journal, and a new copy has no history', async () => {
  await replace();
  await edit('a2', 0, (state) => correct(state, '多谢'));
  await purge(library, await trashEpisodes(library, ['a2']));
  expect((await library.histories.values()).join()).not.toContain('多谢');
  await libraryOf({ a2: LINES }, undefined, library);
  expect((await openForEditing(library, 'a2')).history).toEqual({ done: [], undone: [] });
  await replayIn(library, 'a1', 'undo');
  await replayIn(library, 'a1', 'redo');
  expect(await texts()).toEqual([REPLACED, THANKS, REPLACED]);
});

test("opening an episode reads no other's patches, and an edit rewrites no earlier one", async () => {
  await replace();
  const reads = ['get', 'getMany', 'values'].map((method) => vi.spyOn(library.histories, method));
  const opened = await openForEditing(library, 'a1');
  expect(reads.flatMap(({ mock }) => mock.calls).filter(([key]) => !key.includes('a1'))).toEqual([]);
  const put = vi.spyOn(library.histories, 'put');
  await edit('a1', 1, confirm, opened);
  expect(put.mock.calls.join()).not.toContain('谢谢');
});

test('a damaged record costs one step', async () => {
  await edit('a1', 0, confirm);
  await edit('a1', 1, confirm);
  const { history } = await openForEditing(library, 'a1');
  await library.histories.put(`part/a1/${history.done[1].key}`, '{');
  await replayIn(library, 'a1', 'undo');
  expect(await statuses(library, 'a1')).toEqual(['confident', 'confirmed']);
});

test('large edits push old ones out of the journal', async () => {
  const small = await libraryOf({ a: LINES });
  const note = (text) => patchEpisode(small, 'a', (episode) => flag(stateOf(episode, ann), text), newEntry({}));
  for (const letter of 'abcde') await note(letter.repeat(4.5e6));
  expect([await small.histories.keys('part/'), await small.histories.keys('entry/')]).toMatchObject([
    { length: 2 },
    { length: 2 },
  ]);
});

test.each([1, 2, 3])('after random work, undoing everything restores the rows and nothing leaks (%i)', async (seed) => {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const acts = [
    (id, count) => edit(id, 1, (state) => flag(state, `note ${count}`)),
    async (id, count) => replace((await texts([id]))[0], `第${count}次`),
    (id) => replayIn(library, id, 'undo'),
    () => replayLatest(library, 'bulk', pick(['undo', 'redo'])),
    async (id) => restoreFromTrash(library, await trashEpisodes(library, [id])),
  ];
  for (let count = 0; count < 30; count++) await pick(acts)(pick(IDS), count);
  for (const id of IDS) while (await replayIn(library, id, 'undo'));
  expect(await texts()).toEqual([THANKS, THANKS, THANKS]);

  await purge(library, await trashEpisodes(library, IDS));
  await withJournal(library, (journal) => journal.forgetScopes(''));
  expect(await library.histories.keys()).toEqual([]);
});
