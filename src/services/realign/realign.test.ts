import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { applyRealigning, proposeRealigning, undoRealigning } from '.';
import { VERSION } from '../../base/version';
import { isHeld, isTouched, piecesOf } from '../../model/row';
import { ann, episodeOf } from '../../model/testing';
import { cellText } from '../../model/text';
import { temporaryLibrary } from '../../storage/temporary';
import { restore } from '../backup/restore';
import { addEpisode, readEpisode, updateEpisode } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { readThreshold, setThreshold } from '../library/threshold';
import { trashEpisodes } from '../library/trash';
import { RELEASES } from '../testing';
import { countRealigned } from './keys';

const RELEASED = new Blob([readFileSync('e2e/fixtures/version-1/library.awase')]);
const ignore = () => {};

let library;
beforeEach(() => restore((library = temporaryLibrary()), RELEASED, ignore));

const episodes = async () => Promise.all((await listEpisodes(library)).map(({ id }) => readEpisode(library, id)));
/** An undo dates the suggestions that it brings back, so that they win a merge. */
const undated = (row) => (isHeld(row) ? row : { ...row, state: { ...row.state, at: undefined } });
const contents = async () =>
  (await episodes()).map((each) => ({ ...each, rows: each.rows.map(undated), ledger: { ...each.ledger } }));
const texts = ({ tracks }, { cells }) => cells.map((cell) => cellText(tracks, cell));

/** Every verdict with its pair, and every correction and note. */
function workIn(episode) {
  const rows = [...episode.rows, ...(episode.others ?? [])];
  const verdicts = rows.filter(isHeld).map((row) => [texts(episode, row), row.state.is, row.state.by]);
  const marks = rows.flatMap(piecesOf).flatMap(({ correction, notes = [] }) => [correction ?? [], notes].flat());
  return [...verdicts, ...marks].map((item) => JSON.stringify(item)).sort();
}

async function realign() {
  const proposal = await proposeRealigning(library, undefined, ignore);
  await applyRealigning(
    library,
    proposal.changes.map(({ id }) => id),
    ignore,
  );
  return proposal;
}

const firstFree = ({ rows }) => rows.findIndex((row) => !isTouched(row) && row.cells.every(({ length }) => length));

const withFreeRows = async () => (await episodes()).find((episode) => firstFree(episode) >= 0);

const changeFirstFree = (id, change) =>
  updateEpisode(library, id, (episode) => {
    const at = firstFree(episode);
    return { ...episode, rows: episode.rows.toSpliced(at, 1, ...change(episode.rows[at])) };
  });
const drop = (row) => [{ ...row, state: { is: 'dropped', ...ann, at: Date.now() + 1000 } }];
const misalign = ({ cells, state }) => [
  { cells: [cells[0], []], state },
  { cells: [[], cells[1]], state },
];

test('version 1 episodes are brought up to date with all their work, and can be taken back exactly', async () => {
  const before = await contents();
  expect(before.flatMap(workIn).length).toBeGreaterThan(3);
  const { failed, changes } = await realign();
  const after = await episodes();
  expect([failed, after.map(workIn)]).toEqual([[], before.map(workIn)]);
  expect(after.filter(({ madeWith }) => madeWith === VERSION)).toHaveLength(changes.length);
  expect(await undoRealigning(library, ignore)).toMatchObject({ episodes: changes.length, left: 0 });
  expect([await contents(), await countRealigned(library)]).toEqual([before, 0]);
});

test('re-aligning twice stores nothing more, and keeps the first undo', async () => {
  const before = await contents();
  await realign();
  const journal = await library.histories.values();
  await realign();
  expect([await library.histories.values(), await library.cache.keys('realign/')]).toEqual([journal, []]);
  await undoRealigning(library, ignore);
  expect(await contents()).toEqual(before);
});

test('an interrupted run and the one that finishes it are both undone', async () => {
  const [bundle] = RELEASES;
  for (let copy = 0; copy < 20; copy++)
    await addEpisode(library, { ...bundle, episode: { ...bundle.episode, id: `copy-${copy}`, madeWith: '0.0.1' } });
  const before = await contents();
  const ids = (await proposeRealigning(library, undefined, ignore)).changes.map(({ id }) => id);
  const interrupt = (done) => expect(done, 'interrupted').toBe(0);
  await expect(applyRealigning(library, ids, interrupt)).rejects.toThrow('interrupted');
  const first = await countRealigned(library);
  expect(first).toBeGreaterThan(0);
  await realign();
  for (const count of [ids.length - first, first]) expect((await undoRealigning(library, ignore)).episodes).toBe(count);
  expect(await contents()).toEqual(before);
});

test('an undo counts the episodes that it could not take back', async () => {
  const { changes } = await realign();
  await trashEpisodes(library, [changes[0].id]);
  expect(await undoRealigning(library, ignore)).toMatchObject({ episodes: changes.length - 1, left: 1 });
});

test('a proposal shows the pair that it would mend, and changes nothing', async () => {
  await realign();
  const episode = await withFreeRows();
  await changeFirstFree(episode.id, misalign);
  const before = await episodes();
  const { changes } = await proposeRealigning(library, [episode.id], ignore);
  expect(changes[0].examples[1].join()).toContain(texts(episode, episode.rows[firstFree(episode)])[0]);
  expect(await episodes()).toEqual(before);
});

test('work done between the proposal and its application is kept', async () => {
  const { id } = await withFreeRows();
  await proposeRealigning(library, [id], ignore);
  await changeFirstFree(id, drop);
  const work = workIn(await readEpisode(library, id));
  await applyRealigning(library, [id], ignore);
  const after = await readEpisode(library, id);
  expect([workIn(after), after.madeWith]).toEqual([work, VERSION]);
});

test('an undo brings back the former rows, and keeps the work done since', async () => {
  const { id } = await withFreeRows();
  await changeFirstFree(id, misalign);
  const before = await readEpisode(library, id);
  const lone = before.rows.filter(({ cells }) => !cells[0].length).map((row) => texts(before, row)[1]);
  await realign();
  await updateEpisode(library, id, (episode) => {
    const at = episode.rows.findLastIndex((row) => !isTouched(row));
    return { ...episode, rows: episode.rows.toSpliced(at, 1, ...drop(episode.rows[at])) };
  });
  const work = workIn(await readEpisode(library, id));
  await undoRealigning(library, ignore);
  const undone = await readEpisode(library, id);
  expect([workIn(undone), undone.madeWith]).toEqual([work, undefined]);
  expect(undone.rows.filter(({ cells }) => !cells[0].length).map((row) => texts(undone, row)[1])).toEqual(lone);
});

test('an imported table is left alone', async () => {
  const table = episodeOf(['a = A'], { id: 'table' });
  await addEpisode(library, { episode: table, files: [] });
  expect(await proposeRealigning(library, ['table'], ignore)).toMatchObject({ changes: [], tables: 1 });
});

test('an undo keeps a threshold that was set since', async () => {
  const { id } = await withFreeRows();
  await changeFirstFree(id, misalign);
  await realign();
  await setThreshold(library, [id], 0.5);
  await undoRealigning(library, ignore);
  const { rows } = await readEpisode(library, id);
  expect(await readThreshold(library, id)).toBe(0.5);
  expect(rows.filter(({ state }) => state.is === 'suggested' && state.threshold !== 0.5)).toEqual([]);
});

test('an undo is not offered for episodes that have been deleted', async () => {
  const { changes } = await realign();
  await trashEpisodes(library, [changes[0].id]);
  expect(await countRealigned(library)).toBe(changes.length - 1);
});
