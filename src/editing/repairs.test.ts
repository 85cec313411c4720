import { expect, test, vi } from 'vitest';
import { meaningFor } from '../meaning';
import { findCoverageError } from '../model/invariant';
import { episodeOf } from '../model/testing';
import { cellText } from '../model/text';
import { findRepairs } from './repairs';

const meaning = meaningFor(['zh', 'ja']);
const reader = {
  completeness: (texts) => meaning.judge(texts).complete,
  similarity: (texts) => meaning.similarity(texts),
};

function repairsOf(lines, index) {
  const episode = episodeOf(lines);
  return findRepairs(episode.tracks, episode.rows, index, reader).map(({ at, count, rows }) => {
    expect(findCoverageError({ ...episode, rows: episode.rows.toSpliced(at, count, ...rows) })).toBeUndefined();
    return rows.map(({ cells }) => cells.map((cell) => cellText(episode.tracks, cell)).join(' = '));
  });
}

test('a clause with no counterpart is offered cut off', () => {
  const lines = ['好像要下雨了 = 雨が降りそうだね 財布を忘れちゃった', '我们快点回家吧 = 早く家に帰ろう'];
  expect(repairsOf(lines, 0)).toEqual([['好像要下雨了 = 雨が降りそうだね', ' = 財布を忘れちゃった']]);
  expect(repairsOf(lines, 1)).toEqual([]);
});

test('clauses that cross are offered joined', () => {
  const lines = ['早上好 = おはよう', '你能不能告诉我 = 駅までの道を', '去车站的路怎么走 = 教えてくれませんか'];
  expect(repairsOf(lines, 1)).toEqual([['你能不能告诉我 去车站的路怎么走 = 駅までの道を 教えてくれませんか']]);
});

test.each([
  '待って 待って',
  'あり… ありがとう',
  'もう一回 お願い もう一回',
  'ちょっと待って！ 待って！',
  'カラオケかな カラオケだよね',
  'Thank you',
  'せーの1 2 3',
])('%s is not cut inside a repeat or a phrase', (text) => {
  const { tracks, rows } = episodeOf([`等一下 = ${text}`]);
  const completeness = (texts) => (texts[1] === text ? 0 : 1);
  expect(findRepairs(tracks, rows, 0, { completeness })).toEqual([]);
});

test('a long paragraph is judged no more often than a short one', () => {
  const numbered = (phrase, length) => Array.from({ length }, (_, at) => at + phrase).join('');
  function judgements(phrases) {
    const { tracks, rows } = episodeOf([`${numbered('号下雨，', phrases)} = ${numbered('日は雨、', phrases)}`]);
    const judge = vi.fn(() => 0);
    findRepairs(tracks, rows, 0, { completeness: judge });
    return judge.mock.calls.length;
  }
  expect(judgements(200)).toBe(judgements(10));
});
