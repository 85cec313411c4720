import { expect, test } from 'vitest';
import { realign } from '../align';
import { withLedger } from '../merge/ledger';
import { mergeEpisodes } from '../merge/merge';
import { recordPatch } from '../merge/record';
import { applyPatch, selectRow } from '../model/change';
import { statusOf } from '../model/row';
import { findSentences, LONGEST } from '../sentences';
import { resumeSentence, toggleJoint, toggleSong } from './joints';
import { swapCells, swapSides, unlink } from './merge';
import { link, moveCue } from './move';
import { takeAlternative } from './regroup';
import { dropCue, trim } from './split';
import { run, stateOf } from './testing';

const THANKS = '非常感谢 = ありがとうございます';
const IF = '如果明天下雨的话 = もし明日 雨が降ったら';
const THEN = '我们就在家里看电影吧 = 家で映画を見ましょう';

const stateWith = (...lines) => stateOf(lines.join(' / '));

/** Each sentence's rows, after `♪` for a song. */
const sentences = (state, ...edits) =>
  findSentences(run(state, ...edits).episode)
    .all.map(({ rows, kind }) => (kind === 'lyric' ? '♪' : '') + rows.join(''))
    .join(' ');

test('one command joins what the machine parted, and parts what it joined', () => {
  expect(sentences(stateWith(THANKS, THANKS), toggleJoint)).toBe('01');
  expect(sentences(stateWith(THANKS, THANKS), toggleJoint, toggleJoint)).toBe('0 1');
  expect(sentences(stateWith(IF, THEN), toggleJoint)).toBe('0 1');
});

test('a range becomes one sentence, past rows with no counterpart, and comes apart again', () => {
  const state = stateWith(`@${THANKS}`, '= えっ', THANKS, `^${THANKS}`, THANKS);
  expect(sentences(state, toggleJoint)).toBe('023 1 4');
  expect(sentences(state, toggleJoint, toggleJoint)).toBe('0 1 2 3 4');
});

test('a sentence resumes after an interjection, which stays out of it', () => {
  expect(sentences(stateWith(THANKS, IF, THEN), resumeSentence)).toBe('02 1');
  expect(sentences(stateWith(THANKS, IF, THEN), resumeSentence, toggleJoint)).toBe('0 12');
});

test('a range is marked as a song and back, and a song is never joined to speech', () => {
  expect(sentences(stateWith(`@${THANKS}`, `^${IF}`, THEN), toggleSong)).toBe('♪0 ♪1 2');
  expect(sentences(stateWith(`@${THANKS}`, `^${IF}`, THEN), toggleSong, toggleSong)).toBe('0 12');
  expect(toggleJoint(run(stateWith(IF, THEN), toggleSong))).toHaveProperty('refused');
});

test('a joint stays with its row when the end of the row is trimmed or dropped', () => {
  const trimEnd = (state) => trim(state, 3, state.episode.tracks[0][0].text.length);
  expect(sentences(stateWith(THANKS, THANKS), toggleJoint, trimEnd)).toBe('02 1');
  expect(sentences(stateWith(THANKS, THANKS), toggleJoint, trimEnd, toggleJoint)).toBe('0 1 2');
  expect(sentences(stateWith(IF, THEN), toggleJoint, trimEnd)).toBe('0 1 2');
  expect(sentences(stateWith('非常感谢|^哈哈 = ありがとうございます', THANKS), toggleJoint, dropCue)).toBe('02 1');
});

const at = (row, side) => () => ({ splices: [], selection: { after: selectRow(row, side) } });
const down = (state) => moveCue(state, 1);
const up = (state) => moveCue(state, -1);
const FOUR = [THANKS, '再见 = さようなら', '晚安 = おやすみなさい', '早上好 = おはようございます'];

test.each([0, 1])('a joint and a song stay with their row when the cues of column %i move', (side) => {
  const state = stateWith(...FOUR);
  for (const move of [swapCells, down, swapSides]) {
    expect(sentences(state, toggleJoint, at(0, side), move)).toBe('01 2 3');
    expect(sentences(state, toggleSong, at(0, side), move)).toBe('♪0 1 2 3');
  }
  expect(sentences(state, at(1), toggleSong, at(0, side), down)).toBe('0 ♪1 2 3');
  expect(sentences(state, at(1), toggleSong, at(1, side), up)).toBe('0 ♪1 2 3');
});

test.each([up, down])('a join stays with its second row when a cue leaves that', (move) => {
  expect(sentences(stateWith(...FOUR), toggleJoint, at(1, 0), move)).toBe('01 2 3');
});

test('a join ends once its second row has been moved into its first', () => {
  expect(sentences(stateWith(...FOUR), toggleJoint, at(1, 0), up, at(1, 1), up)).toBe('0 1 2');
  expect(sentences(stateWith(...FOUR), at(1), toggleJoint, at(1, 0), up, at(1, 1), up)).toBe('01 2');
});

test('a linked cue and an alternative bring no song with them', () => {
  const places = [0, 2].map((row, side) => ({ row, side, piece: 0 }));
  expect(sentences(stateWith(...FOUR), at(2), toggleSong, (state) => link(state, places))).toBe('0 1 2 ♪3 4');
  const crossed = (state) => {
    const [a, b] = state.episode.rows.map(({ cells }) => cells);
    return takeAlternative(state, { at: 0, count: 2, rows: [{ cells: [b[0], a[1]] }, { cells: [a[0], b[1]] }] });
  };
  expect(sentences(stateWith(...FOUR), toggleSong, crossed)).toBe('♪0 1 2 3');
});

test('a join that can have no effect is refused', () => {
  expect(toggleJoint(stateWith(THANKS, `^${THANKS}`))).toHaveProperty('refused');
  expect(resumeSentence(stateWith(THANKS, THANKS))).toHaveProperty('refused');
  const tooMany = stateWith(`@${THANKS}`, ...Array(LONGEST.rows - 1).fill(THANKS), `^${THANKS}`);
  expect(toggleJoint(tooMany)).toHaveProperty('refused');
});

test('neither a joint nor a song mark changes a verdict or a doubt', () => {
  const state = stateWith(`?@${THANKS}`, `!${THANKS}`, `^${THANKS}`);
  const states = ({ episode }) => episode.rows.map((row) => row.state);
  expect(states(run(state, toggleJoint, toggleSong))).toEqual(states(state));
});

test("two people's joints and song marks are merged with no dispute, and outlast re-aligning", () => {
  const { episode } = stateWith(IF, THEN, THANKS, '再见 = さようなら', '晚安 = おやすみなさい');
  const work = (by, row, edit) => {
    const change = edit({ episode, selection: selectRow(row), signature: { by, at: 1 } });
    return withLedger(episode, applyPatch(episode, recordPatch(episode, change, 1)));
  };
  const merged = [work('ann', 0, toggleJoint), work('bo', 2, toggleJoint), work('cy', 4, toggleSong)].reduce(
    (ours, theirs) => mergeEpisodes(ours, theirs),
  );
  expect(merged.rows.map(statusOf)).toEqual(Array(5).fill('confident'));
  expect(sentences({ episode: merged })).toBe('0 1 23 ♪4');
  expect(sentences({ episode: { ...merged, ...realign(merged) } })).toBe('0 1 23 ♪4');
});

test.each([0, 1])('a join lapses when row %i of its two is taken apart, and can be made again', (row) => {
  expect(sentences(stateWith(...FOUR), toggleJoint, at(row, 0), unlink)).toBe('0 1 2 3 4');
  const later = { ...run(stateWith(...FOUR), toggleJoint, at(1, 0), unlink, at(0, 0)), signature: { by: 'bo', at: 2 } };
  expect(sentences(later, toggleJoint)).toBe('03 1 2 4');
});

test('a join does not pass a pair that has lost a cue, or that re-aligning has parted', () => {
  expect(sentences(stateWith(...FOUR), toggleJoint, at(1, 0), dropCue)).toBe('0 1 2 3 4');
  const { episode } = run(stateWith(...FOUR), toggleJoint, at(1, 0), unlink);
  const rows = episode.rows.map((row) => ({ ...row, state: { is: 'suggested', confidence: 0.99, at: 2 } }));
  expect(sentences({ episode: { ...episode, rows } })).toBe('0 1 2 3 4');
});

const copyBy = (by, ...edits) =>
  edits.reduce(
    (episode, edit) => {
      const change = edit({ episode, selection: selectRow(0), signature: { by, at: 1 } });
      return withLedger(episode, applyPatch(episode, recordPatch(episode, change, 1)));
    },
    stateWith(...FOUR).episode,
  );
const merged = (ours, theirs) => ({ episode: mergeEpisodes(copyBy('ann', ...ours), copyBy('bo', ...theirs)) });

test("a colleague's move of a cue carries no join or song to another row", () => {
  expect(sentences(merged([toggleJoint], [swapCells]))).toBe('01 2 3');
  // The spoken row, which now begins with the moved cue, comes first.
  expect(sentences(merged([toggleSong], [down]))).toBe('0 ♪1 2 3');
});

test('swapped rows that a merge puts in order are not joined to the row after them', () => {
  const elsewhere = (state) => toggleSong({ ...state, selection: selectRow(3) });
  expect(sentences(merged([toggleJoint, swapCells], [elsewhere]))).toBe('0 1 2 ♪3');
  expect(sentences(merged([swapCells, toggleJoint], [elsewhere]))).toBe('0 1 2 ♪3');
});
