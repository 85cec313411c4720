import { expect, test, vi } from 'vitest';
import { meaningFor } from '../meaning';
import { findCoverageError } from '../model/invariant';
import { episodeOf } from '../model/testing';
import { cellText } from '../model/text';
import { findRepairs } from './repairs';

function repairsOf(lines, index) {
  const episode = episodeOf(lines);
  return findRepairs(episode.tracks, episode.rows, index, meaningFor(['zh', 'ja'])).map(({ at, count, rows }) => {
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

test('a long paragraph is judged no more often than a short one', () => {
  function judgements(phrases) {
    const { tracks, rows } = episodeOf([`${'下雨了，'.repeat(phrases)} = ${'雨だ、'.repeat(phrases)}`]);
    const judge = vi.fn(() => ({ complete: 0 }));
    findRepairs(tracks, rows, 0, { judge });
    return judge.mock.calls.length;
  }
  expect(judgements(200)).toBe(judgements(10));
});
