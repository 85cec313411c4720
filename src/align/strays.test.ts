import { expect, test } from 'vitest';
import { alignTracks, realign, refitClock } from '.';
import { pin, unpin } from '../editing/timing';
import { selectRow } from '../model/change';
import { findCoverageError } from '../model/invariant';
import { isChecked, isPaired, statusOf } from '../model/row';
import { ann } from '../model/testing';
import { graded, SCENES, staged } from './timed/testing';

const GROUPS = [...SCENES.observatory, ...SCENES.ferry];
const FIRST = 49;

/** An episode in which `count` lines of side 1 are out of step. */
function outOfStep(count, shift) {
  const texts = staged(GROUPS, { move: (time, group) => time + (group >= FIRST && group < FIRST + count ? shift : 0) });
  const moved = {
    ...texts,
    tracks: texts.tracks.map((track) => track.toSorted((a, b) => a.time.start - b.time.start)),
  };
  return { ...moved, ...alignTracks(moved) };
}

const rowOf = ({ rows, tracks }, group, side) =>
  rows.findIndex(({ cells }) => cells[side].some(({ cue }) => tracks[side][cue].group === group));

const pairedGroups = (episode) =>
  [...GROUPS.keys()].filter(
    (group) => rowOf(episode, group, 0) >= 0 && rowOf(episode, group, 0) === rowOf(episode, group, 1),
  );

function retimed(episode, given) {
  const next = { ...episode, ...given };
  return { ...next, ...realign(next, { clock: refitClock(next) }) };
}

function pinned(episode, groups) {
  const places = groups.map((group, side) => ({ row: rowOf(episode, group, side), side, piece: 0 }));
  return retimed(episode, pin({ episode, selection: selectRow(0), signature: ann }, places));
}

const CASES = [2, 4, 7].flatMap((count) => [40_000, -40_000].map((shift) => [count, shift]));

test.each(CASES)('%i lines that are %i ms out of step are paired', (count, shift) => {
  const episode = outOfStep(count, shift);
  expect(pairedGroups(episode)).toEqual(expect.arrayContaining(Array.from({ length: count }, (_, at) => FIRST + at)));
  expect(graded(episode, episode.rows, GROUPS).misleading).toBe(0);
  expect(findCoverageError(episode)).toBeUndefined();
  expect(pairedGroups({ ...episode, ...realign(episode) })).toEqual(pairedGroups(episode));
});

test('lines that have no counterpart stay alone', () => {
  const groups = GROUPS.map(([zh, ja], at) =>
    at >= 49 && at < 55 ? [zh, []] : at >= 58 && at < 64 ? [[], ja] : [zh, ja],
  );
  expect(alignTracks(staged(groups)).rows.filter(({ state }) => state.reason === 'mined')).toEqual([]);
});

test.each(CASES)('a pin on %i lines that are %i ms out of step parts no right pair', (count, shift) => {
  const episode = outOfStep(count, shift);
  const after = pinned(episode, [FIRST, FIRST]);
  expect(pairedGroups(after)).toEqual(expect.arrayContaining(pairedGroups(episode)));
  expect(pairedGroups({ ...after, ...realign(after) })).toEqual(pairedGroups(after));
});

test('removing a mistaken pin takes its pair back, and the true partners meet again', () => {
  const episode = outOfStep(0, 0);
  const mistaken = pinned(episode, [10, 24]);
  const after = retimed(mistaken, unpin(mistaken, mistaken.pins[0]));
  expect(after.rows.filter(isChecked)).toEqual([]);
  expect(after.rows.filter(isPaired).map(statusOf)).toEqual(episode.rows.filter(isPaired).map(statusOf));
  expect(pairedGroups(after)).toEqual(pairedGroups(episode));
});
