import { expect, test } from 'vitest';
import { realign } from '../align';
import { withLedger } from '../merge/ledger';
import { mergeEpisodes } from '../merge/merge';
import { recordPatch } from '../merge/record';
import { applyPatch, selectRow } from '../model/change';
import { statusOf } from '../model/row';
import { findSentences, LONGEST } from '../sentences';
import { resumeSentence, toggleJoint, toggleSong } from './joints';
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
