// Undo steps as the releases before the journal stored them.
import { expect, test } from 'vitest';
import { drop } from '../../editing/decide';
import { stateOf } from '../../editing/edit';
import { recordPatch } from '../../merge/record';
import { applyPatch, invertPatch } from '../../model/change';
import { ann } from '../../model/testing';
import { migrateLastAction } from './last-action';
import { libraryOf, statuses } from '../../services/bulk/testing';
import { restoreFromTrash } from '../../services/library/copies';
import { readEpisode, updateEpisode } from '../../services/library/episodes';
import { trashEpisodes } from '../../services/library/trash';
import { migrateQueueSteps } from './queue-steps';
import { queueScope } from '../../services/queue/store';
import { latestEntry } from '../../services/journal/records';
import { replayLatest } from '../../services/journal/replay';
import { replayIn } from '../../services/journal/testing';

const LINES = ['一 = いち', '二 = に'];

async function dropping(library, id, row, isDone = true) {
  const episode = await readEpisode(library, id);
  const change = recordPatch(episode, drop(stateOf(episode, ann), [row]), 1);
  if (isDone) await updateEpisode(library, id, (stored) => applyPatch(stored, change));
  return change;
}

const putHistory = (library, id, done, undone = []) =>
  library.histories.put(id, JSON.stringify({ version: 2, done, undone }));

/** An x for each dropped row. */
async function dropped(library) {
  const rows = await Promise.all(['a', 'b'].map((id) => statuses(library, id)));
  return rows.map((each) => each.map((status) => (status === 'dropped' ? 'x' : '-')).join('')).join(' ');
}

test("an episode's history redoes and undoes, in other episodes too, even out of the trash", async () => {
  const library = await libraryOf({ a: LINES, b: LINES });
  const shared = { ...(await dropping(library, 'a', 0)), elsewhere: { b: await dropping(library, 'b', 0) } };
  await putHistory(library, 'a', [shared], [await dropping(library, 'a', 1, false)]);
  await restoreFromTrash(library, await trashEpisodes(library, ['a']));
  const seen = [];
  for (const step of ['a redo', 'a undo', 'a undo', 'b redo']) {
    await replayIn(library, ...step.split(' '));
    seen.push(await dropped(library));
  }
  expect(seen).toEqual(['xx x-', 'x- x-', '-- --', 'x- x-']);
  expect(await library.histories.has('a')).toBe(false);
});

test('the last action on many pairs undoes and redoes', async () => {
  const library = await libraryOf({ a: LINES, b: LINES });
  const inverses = new Map();
  for (const id of ['a', 'b']) inverses.set(id, invertPatch(await dropping(library, id, 1)));
  await library.cache.put('undo/bulk', inverses);
  await migrateLastAction(library);
  await migrateLastAction(library);
  await replayLatest(library, 'bulk', 'undo');
  expect([await dropped(library), await latestEntry(library, 'bulk', 'undo')]).toEqual(['-- --', undefined]);
  await replayLatest(library, 'bulk', 'redo');
  expect(await dropped(library)).toBe('-x -x');
});

test("a queue's steps redo and undo, with their repeats", async () => {
  const library = await libraryOf({ a: LINES, b: LINES });
  await putHistory(library, 'a', [await dropping(library, 'a', 0)], [await dropping(library, 'a', 1, false)]);
  await library.cache.put('queue/7/0', new Map([['b', invertPatch(await dropping(library, 'b', 0))]]));
  const steps = { done: [{ at: 0, depth: 1 }], undone: [{ at: 1, depth: 2 }] };
  await migrateQueueSteps(library, { key: '7', tab: 'tab', ids: ['a', 'a'] }, steps);
  const [scope, seen] = [queueScope('7', 'tab'), []];
  for (const is of ['redo', 'undo', 'undo', 'redo']) {
    const { item } = await latestEntry(library, scope, is);
    await replayLatest(library, scope, is);
    seen.push(`${item}: ${await dropped(library)}`);
  }
  expect(seen).toEqual(['1: xx x-', '1: x- x-', '0: -- --', '0: x- x-']);
  expect(await library.cache.keys('queue/')).toEqual([]);
});
