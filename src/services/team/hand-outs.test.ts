import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeBackup } from '../../formats/backup';
import { withNotesAdded } from '../../model/marks';
import { measurePace } from '../../model/summary';
import { episodeOf } from '../../model/testing';
import { temporaryLibrary } from '../../storage/temporary';
import { backupItems } from '../backup/items';
import { restore } from '../backup/restore';
import { addEpisode, updateEpisode } from '../library/episodes';
import { PERSON, writeSetting } from '../library/settings';
import { summarise } from '../library/summarise';
import { divideByDoubts, isOut, readHandOuts, recallHandOuts, recordHandOut } from './hand-outs';
import { isAddress } from './returns';

const ignore = () => {};
/** `isOld` makes a file as earlier releases did, which says nothing of whom it is for. */
async function send(from, to, ids, { name, isOld } = {}) {
  const items = [];
  for await (const item of backupItems(from, ids, ignore, [], name))
    items.push(isOld && item.settings ? { ...item, settings: item.settings.filter((own) => !isAddress(own)) } : item);
  return restore(to, await new Response(writeBackup(items)).blob(), ignore);
}
const stillOut = async (library) =>
  (await readHandOuts(library))
    .get('episode')
    ?.filter(isOut)
    .map(({ to }) => to) ?? [];

async function handedTo(...names) {
  const lead = temporaryLibrary();
  await addEpisode(lead, { episode: episodeOf(['?a = A', '?b = B']), files: [] });
  const copies = {};
  for (const name of names) {
    await recordHandOut(lead, ['episode'], name);
    await send(lead, (copies[name] = temporaryLibrary()), ['episode'], { name });
  }
  return { lead, ...copies };
}

async function confirm(library, name, row) {
  await writeSetting(library, `${PERSON}id-${name}`, name);
  const state = { is: 'confirmed', by: `id-${name}`, at: Date.now() };
  await updateEpisode(library, 'episode', (episode) => ({
    ...episode,
    rows: episode.rows.with(row, { ...episode.rows[row], state }),
  }));
}

test('an episode is out until a copy comes back with work, from each who has it', async () => {
  const { lead, Ann, Bo } = await handedTo('Ann', 'Bo');
  await send(Ann, lead, ['episode']);
  expect([await stillOut(lead), await stillOut(Ann)]).toEqual([['Ann', 'Bo'], []]);
  await confirm(Bo, 'bo', 0);
  await send(Bo, lead, ['episode']);
  await send(Bo, lead, ['episode']);
  expect(await stillOut(lead)).toEqual(['Ann']);
  await confirm(Ann, 'A. N.', 1);
  await send(Ann, lead);
  expect(await stillOut(lead)).toEqual([]);
});

test('a full backup knows who has what, and an older one does not undo a recall', async () => {
  const { lead } = await handedTo('Ann');
  const copy = temporaryLibrary();
  await send(lead, copy);
  expect(await stillOut(copy)).toEqual(['Ann']);
  await recallHandOuts(lead, ['episode']);
  await send(copy, lead);
  expect(await stillOut(lead)).toEqual([]);
});

test('a division keeps the order, leaves nobody idle, and is even to within an episode', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(60), { maxLength: 40 }), fc.integer({ min: 1, max: 6 }), (doubts, people) => {
      const episodes = doubts.map((doubtful) => ({ rows: { doubtful } }));
      const shares = divideByDoubts(episodes, people);
      expect(shares.flat()).toEqual(episodes);
      expect(shares.filter(({ length }) => length)).toHaveLength(Math.min(people, doubts.length));
      const weigh = (some) => some.reduce((sum, { rows }) => sum + rows.doubtful + 1, 0);
      for (const share of shares) expect(weigh(share)).toBeLessThanOrEqual(weigh(episodes) / people + 61);
    }),
  );
});

test('the pace leaves out breaks, and rows that one key decided', () => {
  const times = [...Array.from({ length: 21 }, (_, at) => 6000 * at), 3e6, 3e6, 3e6];
  const episode = episodeOf(times.map((_, at) => `a${at} = A${at}`));
  const rows = episode.rows.map((row, index) => ({ ...row, state: { is: 'confirmed', by: 'ann', at: times[index] } }));
  expect(measurePace([summarise({ ...episode, rows })])).toBe(6000);
  expect(measurePace([summarise({ ...episode, rows: rows.slice(0, 5) })])).toBeUndefined();
});

test.each(['Ann', 'A. N.'])('a second copy from %s is not taken for the other person’s', async (name) => {
  const { lead, Ann } = await handedTo('Ann', 'Bo');
  for (const row of [0, 1]) {
    await confirm(Ann, name, row);
    await send(Ann, lead, ['episode']);
  }
  expect(await stillOut(lead)).toEqual(['Bo']);
});

test('nor is a late copy from someone who no longer has the episode', async () => {
  const { lead, Ann } = await handedTo('Ann');
  await recallHandOuts(lead, ['episode']);
  await recordHandOut(lead, ['episode'], 'Bo');
  await confirm(Ann, 'Ann', 0);
  await send(Ann, lead, ['episode']);
  expect(await stillOut(lead)).toEqual(['Bo']);
});

test('the lead’s own work, in a backup from another computer, is no return', async () => {
  const { lead } = await handedTo('Ann');
  const laptop = temporaryLibrary();
  await send(lead, laptop);
  await confirm(laptop, 'Lee', 0);
  await send(laptop, lead);
  expect(await stillOut(lead)).toEqual(['Ann']);
});

async function note(library, name) {
  await writeSetting(library, `${PERSON}someone`, name);
  const notes = [{ text: 'Odd', by: 'someone', at: Date.now() }];
  await updateEpisode(library, 'episode', (episode) => ({
    ...episode,
    rows: episode.rows.with(0, withNotesAdded(episode.rows[0], notes)),
  }));
}

test.each([
  ['Bo', true, ['Ann']],
  ['Bo Chen', true, ['Ann']],
  ['陈波', true, ['Ann', 'Bo']],
  ['陈波', false, ['Ann']],
  ['', false, ['Ann']],
])('the second person returns only marks, signed “%s” (earlier release: %s)', async (name, isOld, out) => {
  const { lead, Bo } = await handedTo('Ann', 'Bo');
  await note(Bo, name);
  expect((await send(Bo, lead, ['episode'], { isOld })).isWhole).toBeUndefined();
  expect(await stillOut(lead)).toEqual(out);
});

test('a copy knows whom it was for after a move to another browser, and after a look at a colleague’s', async () => {
  const { lead, Ann, Bo } = await handedTo('Bo', 'Ann');
  const moved = temporaryLibrary();
  await send(Bo, moved);
  await send(Ann, moved, ['episode']);
  await note(moved, '');
  await send(moved, lead, ['episode']);
  expect(await stillOut(lead)).toEqual(['Ann']);
});
