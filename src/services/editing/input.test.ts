import fc from 'fast-check';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { correct } from '../../editing/correct';
import { confirm, dropOrRestore } from '../../editing/decide';
import { merge } from '../../editing/merge';
import { isHeld, statusOf } from '../../model/row';
import { cellText } from '../../model/text';
import { replayEntry } from '../journal/replay';
import { addEpisode, updateEpisode } from '../library/episodes';
import { listTrash, purge } from '../library/trash';
import { ID, Person, RELEASES, TOUCHES, VERDICTS } from '../testing';
import { openForEditing } from './steps';
import { applyStyles } from './styles';

// Every reading of the clock is later than the last, as between a person's actions.
let time = 1_800_000_000_000;
vi.spyOn(Date, 'now').mockImplementation(() => ++time);
afterAll(() => void vi.restoreAllMocks());

/** Rows as an earlier aligner left them, which aligning again does not give. */
const misaligned = (episode) => ({
  ...episode,
  rows: episode.rows.flatMap((row, at) =>
    at === 2 ? [1, 0].map((side) => ({ ...row, cells: row.cells.with(side, []) })) : row,
  ),
});

async function withOldRows(name) {
  const person = await Person.withEpisode(name);
  await updateEpisode(person.library, ID, misaligned);
  return person;
}

let ann, lead;
beforeEach(async () => {
  [ann, lead] = await Promise.all(['ann', 'lead'].map(withOldRows));
});

/** Any undo dates the suggestions that it brings back, so that they win a merge. */
const undated = (row) => (isHeld(row) ? row : { ...row, state: { ...row.state, at: undefined } });

async function contentOf(person, id) {
  const {
    tracks,
    rows,
    others = [],
    clock,
    choices,
    pins = [],
    shifts = [],
    aside,
    madeWith,
  } = await person.episode(id);
  return { tracks, rows: rows.map(undated), others, clock, choices, pins, shifts, aside, madeWith };
}

async function shown(person) {
  const { tracks, rows } = await person.episode();
  return rows.map((row) => `${row.cells.map((cell) => cellText(tracks, cell).slice(0, 3)).join('=')} ${statusOf(row)}`);
}

const CHANGES = {
  'a change of styles': (person) => person.restyle('Extra', 'sign'),
  'a replaced file': (person) => person.replaceFile(1),
  're-aligning': (person) => person.bringUpToDate(),
};
const eachChange = test.each(Object.entries(CHANGES));

eachChange('%s is undone and redone exactly, after any edits', async (_, change) => {
  const edits = { ...VERDICTS, ...TOUCHES };
  const edit = fc.tuple(fc.constantFrom(...Object.keys(edits)), fc.nat(5), fc.nat(99));
  const property = fc.asyncProperty(fc.array(edit, { maxLength: 4 }), async (steps) => {
    const person = await withOldRows('ann');
    for (const [name, row, n] of steps) {
      const { length } = (await person.episode()).rows;
      await person.edit(row % length, (state, library) => edits[name](state, n, library));
    }
    // The edits may have mended the rows, and then re-aligning would leave nothing to undo.
    await updateEpisode(person.library, ID, (episode) => ({ ...episode, madeWith: '0.0.1' }));
    const before = await contentOf(person);
    await change(person);
    const after = await contentOf(person);
    for (const [is, wanted] of [
      ['undo', before],
      ['redo', after],
      ['undo', before],
    ]) {
      await person.replay(is);
      expect(await contentOf(person)).toEqual(wanted);
    }
  });
  await fc.assert(property, { numRuns: 15, seed: 1 });
});

eachChange('%s is undone exactly after a later edit has been undone', async (_, change) => {
  const before = await contentOf(ann);
  await change(ann);
  await ann.edit(2, (state) => merge(state, 1));
  await ann.replay('undo');
  await ann.replay('undo');
  expect(await contentOf(ann)).toEqual(before);
});

eachChange('undoing and redoing %s keeps the work that a merge brought', async (_, change) => {
  await change(ann);
  await lead.edit(0, (state) => confirm(state));
  await lead.edit(4, (state) => correct(state, '改过了'));
  await ann.receive(await lead.handOut());
  const merged = await shown(ann);
  await ann.replay('undo');
  expect(await shown(ann)).toEqual(await shown(lead));
  await ann.replay('redo');
  expect(await shown(ann)).toEqual(merged);
});

eachChange('the undo of %s reaches a copy that has had the change', async (_, change) => {
  const before = await shown(ann);
  await change(ann);
  await lead.receive(await ann.handOut());
  await ann.replay('undo');
  await ann.receive(await lead.handOut());
  await lead.receive(await ann.handOut());
  expect([await shown(ann), await shown(lead)]).toEqual([before, before]);
});

test('after a merge, the former file comes back with the work that had no place, and no dispute', async () => {
  await ann.edit({ row: 1, anchor: 1, side: 1, piece: 0 }, (state) => correct(state, '直した'));
  await ann.edit(1, dropOrRestore);
  const before = await shown(ann);
  await ann.replaceFile(1);
  await lead.edit(0, (state) => confirm(state));
  await ann.receive(await lead.handOut());
  await ann.replay('undo');
  expect(await shown(ann)).toEqual(before.with(0, '今天吃=今日は confirmed'));
  expect((await ann.episode()).others).toEqual([]);
});

test('undoing a choice of style keeps another that a merge brought', async () => {
  await ann.restyle('Extra', 'sign');
  await lead.restyle('Main', 'sign');
  await ann.receive(await lead.handOut());
  await ann.replay('undo');
  expect((await ann.episode()).tracks.map(({ length }) => length)).toEqual([2, 6]);
});

test('a file that has been deleted for good cannot come back', async () => {
  await ann.replaceFile(1);
  const after = await contentOf(ann);
  await purge(ann.library, [(await listTrash(ann.library))[0].slot]);
  await ann.replay('undo');
  expect(await contentOf(ann)).toEqual(after);
});

test.each([
  ['the other', 'second', false],
  ['the first, where it had been tried,', ID, true],
])('styles for a series are undone from %s episode', async (_, from, isTried) => {
  await addEpisode(ann.library, { ...RELEASES[0], episode: misaligned({ ...RELEASES[0].episode, id: 'second' }) });
  if (isTried) await ann.restyle('Extra', 'sign');
  const both = () => Promise.all([ID, 'second'].map((id) => contentOf(ann, id)));
  const before = await both();
  const edit = { styles: [{ style: 'Extra', found: 'zh', kind: 'sign' }], kept: [] };
  await applyStyles(ann.library, ID, edit, [{ id: 'second', name: '02' }], () => {});
  expect((await both()).map(({ tracks }) => tracks[0].length)).toEqual([4, 4]);
  await ann.replay('undo', from);
  expect(await both()).toEqual(before);
});

test('an episode keeps its last ten copies, and no more', async () => {
  for (let step = 0; step < 14; step++) await ann.restyle('Extra', step % 2 ? undefined : 'sign');
  expect((await ann.library.histories.keys('input/')).length).toBe(10);
});

test('work that has no place in the file that comes back is counted, and waits in the trash', async () => {
  await ann.replaceFile(1);
  await lead.receive(await ann.handOut());
  await lead.edit({ row: 0, anchor: 0, side: 1, piece: 0 }, (state) => correct(state, 'ああ'));
  await ann.receive(await lead.handOut());
  const [{ key }] = (await openForEditing(ann.library, ID)).history.done;
  expect(await replayEntry(ann.library, key, 'undo')).toMatchObject({ episodes: 1, lost: 1 });
  expect(await ann.library.rows.get((await listTrash(ann.library))[0].slot)).toContain('ああ');
});

test('a damaged copy costs its own undo and no more', async () => {
  await ann.edit(0, (state) => confirm(state));
  await ann.restyle('Extra', 'sign');
  const { histories } = ann.library;
  const [key] = await histories.keys('input/');
  await histories.put(key, (await histories.get(key)).replace('traits', 'lost'));
  for (let step = 0; step < 2; step++) await ann.replay('undo');
  expect((await shown(ann))[0]).toBe('今天吃=今日は confident');
});
