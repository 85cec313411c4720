import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { correct, replaceAll } from '../../editing/correct';
import { confirm, dropOrRestore } from '../../editing/decide';
import { merge, unlink } from '../../editing/merge';
import { pin, typedShifts } from '../../editing/timing';
import { disputeAt, settle } from '../../merge/dispute';
import { isChecked, statusOf } from '../../model/row';
import { cellText } from '../../model/text';
import { pinsInForce } from '../../model/timing';
import { restoreFromTrash } from '../library/copies';
import { addEpisode } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { listTrash } from '../library/trash';
import { Person, RELEASES } from '../testing';
import { realignEpisode, realignLeftovers } from './align';

// Every reading of the clock is later than the last, as between a person's actions.
let time = 1_800_000_000_000;
vi.spyOn(Date, 'now').mockImplementation(() => ++time);
afterAll(() => void vi.restoreAllMocks());

let ann, lead;
beforeEach(async () => {
  [ann, lead] = await Promise.all(['ann', 'lead'].map((name) => Person.withEpisode(name)));
});

const type = (text) => (state) => correct(state, text);
const inJapanese = (row) => ({ row, anchor: row, side: 1, piece: 0 });
const realigning = (given) => (state, library) => realignEpisode(library, state, {}, given(state));
const pinning = (left, right) =>
  realigning((state) => pin(state, [{ row: left, side: 0, piece: 0 }, inJapanese(right)]));
const shifting = (clock, index) => realigning((state) => ({ shifts: typedShifts(state, clock, (at) => at === index) }));
const handBack = async () => lead.receive(await ann.handOut());

async function shown(person) {
  const { tracks, rows } = await person.episode();
  return rows.map((row) => `${row.cells.map((cell) => cellText(tracks, cell).slice(0, 3)).join('=')} ${statusOf(row)}`);
}

describe('pins and shifts', () => {
  const CLOCK = [
    { from: 0, rate: 1, shift: 0 },
    { from: 9000, rate: 1, shift: 3000 },
    { from: 15_000, rate: 1, shift: 200 },
  ];

  test('rows whose text was replaced are aligned again, and keep that text', async () => {
    await ann.edit(0, (state) => replaceAll(state, { find: '就', languages: ['zh'] }, ''));
    await ann.edit(0, shifting([{ from: 0, rate: 1, shift: 3000 }], 0));
    const rows = await shown(ann);
    expect(rows.join()).toContain('那做蛋');
    expect(rows.join()).not.toContain('那做蛋=じゃあ');
  });

  test('a pin checks its own row alone', async () => {
    await ann.edit(0, pinning(1, 2));
    expect((await ann.episode()).rows.filter(isChecked)).toHaveLength(1);
  });

  test('typed shifts outlast a pin elsewhere', async () => {
    for (const index of [1, 2]) await ann.edit(0, shifting(CLOCK, index));
    await ann.edit(0, pinning(0, 0));
    expect((await ann.episode()).clock.slice(-2)).toEqual(CLOCK.slice(1));
  });

  test('an unlinked pin no longer holds the clock', async () => {
    await ann.edit(0, pinning(0, 0));
    expect(pinsInForce(await ann.episode())).toEqual([[0, 0]]);
    await ann.edit(0, unlink);
    await ann.edit(
      0,
      realigning(() => ({})),
    );
    expect((await ann.episode()).pins).toEqual([]);
  });

  test('two people’s shifts add up, and one that is undone goes at the lead’s too', async () => {
    await lead.edit(0, shifting(CLOCK, 2));
    await ann.edit(0, shifting(CLOCK, 1));
    await handBack();
    expect((await lead.episode()).clock).toEqual(CLOCK);
    await ann.replay('undo');
    await handBack();
    expect((await lead.episode()).clock.map(({ shift }) => shift)).toEqual([0, 200]);
  });
});

describe('styles', () => {
  const sizes = async (person) => (await person.episode()).tracks.map(({ length }) => length);

  test('two people’s choices add up, and one that is undone goes at the lead’s too', async () => {
    await lead.restyle('Extra', 'sign');
    await ann.restyle('Main', 'sign');
    await handBack();
    expect(await sizes(lead)).toEqual([0, 6]);
    await ann.replay('undo');
    await handBack();
    expect(await sizes(lead)).toEqual([4, 6]);
  });

  test('a dropped row stays dropped when its style is set aside and back', async () => {
    await ann.edit(1, dropOrRestore);
    const before = await shown(ann);
    await ann.restyle('Main', 'sign');
    await ann.restyle('Main', undefined);
    expect(await shown(ann)).toEqual(before);
  });
});

describe('replacing a file', () => {
  beforeEach(async () => {
    await ann.edit(0, (state) => confirm(state));
    await ann.edit(inJapanese(1), type('直した'));
    await ann.edit(1, dropOrRestore);
  });

  test('is one step, whose undo brings back what had no place, and the steps before it', async () => {
    const before = await shown(ann);
    await ann.replaceFile(1);
    expect(await shown(ann)).toEqual(expect.arrayContaining(['今天吃=今日は confirmed', '冰箱里= dropped']));
    await ann.replay('undo');
    expect(await shown(ann)).toEqual(before);
    for (let step = 0; step < 3; step++) await ann.replay('undo');
    expect(await shown(ann)).toEqual(await shown(lead));
  });

  test('makes no twin at the lead’s, whose work that has no place waits in the trash', async () => {
    await lead.edit(inJapanese(1), type('別の直し'));
    await lead.edit(3, (state) => confirm(state));
    await ann.replaceFile(1);
    expect(await handBack()).toMatchObject({ added: 0, merged: 1, lost: 1 });
    expect([await listEpisodes(lead.library), await listTrash(lead.library)].map(({ length }) => length)).toEqual([
      1, 1,
    ]);
    expect((await shown(lead)).filter((row) => row.endsWith('confirmed'))).toHaveLength(2);
  });

  test('merges an episode that was already made of the new files', async () => {
    const other = await Person.withEpisode('ann', {
      ...RELEASES[1],
      episode: { ...RELEASES[1].episode, id: RELEASES[0].episode.id },
    });
    await other.edit(4, (state) => confirm(state));
    await addEpisode(ann.library, { ...RELEASES[1], episode: { ...(await other.episode()), id: 'twin' } });
    await ann.replaceFile(1);
    expect((await listEpisodes(ann.library)).map(({ rows }) => rows.confirmed)).toEqual([2]);
  });

  test('the former episode comes back from the trash with the work done since', async () => {
    await ann.replaceFile(1);
    await ann.edit((await shown(ann)).length - 1, (state) => confirm(state));
    await restoreFromTrash(ann.library, [(await listTrash(ann.library))[0].slot]);
    const rows = await shown(ann);
    expect([rows[1], rows.at(-1)]).toEqual(['冰箱里=直した dropped', '知道了=わかっ confirmed']);
  });
});

test.each([false, true])('taking a version leaves the pair beside it confident (merged later: %s)', async (isLater) => {
  const edits = [() => lead.edit(1, merge), () => ann.edit(1, (state) => confirm(state))];
  for (const edit of isLater ? edits.reverse() : edits) await edit();
  await handBack();
  await lead.edit(1, ({ episode, signature }, library) => {
    const dispute = disputeAt(episode, 1);
    const version = dispute.versions.find(({ by }) => by === 'ann');
    return realignLeftovers(library, episode, settle(episode, dispute, version, signature));
  });
  expect((await shown(lead))[2]).toBe('那就做=じゃあ confident');
  await handBack();
  expect(await shown(lead)).toEqual(await shown(ann));
});
