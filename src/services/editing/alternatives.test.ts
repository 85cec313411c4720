import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../base/collections';
import { displacedBy, movedBetween } from '../../editing/regroup';
import { meaningFor } from '../../meaning';
import { findCoverageError } from '../../model/invariant';
import { episodeOf } from '../../model/testing';
import { pieceText } from '../../model/text';
import { offerAlternatives } from './alternatives';

const meaning = meaningFor(['zh', 'ja']);
const UNEQUAL = '好像要下雨了 = 雨が降りそうだね 財布を忘れちゃった';

test('the offers at any row change that row, are sorted, and share at most the whole with it', () => {
  const line = fc.constantFrom(
    UNEQUAL,
    '?你能不能告诉我 = 駅までの道を',
    '?去车站的路怎么走 = 教えてくれませんか',
    '?早上好|今天真冷 = おはよう|今日は寒いね',
    '? = あっ',
    '我们快点回家吧 = 早く家に帰ろう',
  );
  let offers = 0;
  const holds = (lines) => {
    const episode = episodeOf(lines);
    for (const index of lines.keys()) {
      const { present, others } = offerAlternatives(episode, index, meaning);
      const shares = others.map(({ probability }) => probability);
      offers += others.length;
      expect(shares).toEqual(shares.toSorted((a, b) => b - a));
      expect(present).toBeGreaterThanOrEqual(0);
      expect(present + sum(shares)).toBeLessThan(1.0001);
      for (const other of others) {
        expect(displacedBy(episode.rows, other)).toContain(index);
        const rows = episode.rows.toSpliced(other.at, other.count, ...other.rows);
        expect(findCoverageError({ ...episode, rows })).toBeUndefined();
      }
    }
  };
  fc.assert(fc.property(fc.array(line, { minLength: 1, maxLength: 6 }), holds), { seed: 1, numRuns: 20 });
  expect(offers).toBeGreaterThan(5);
});

test('a trim is offered for a clause, which is the text that moves, and not for a gasp', () => {
  const episode = episodeOf([UNEQUAL, '真好吃 = アハハッ！ おいしい']);
  const [trim] = offerAlternatives(episode, 0, meaning).others;
  const moved = movedBetween([episode.rows[0]], trim.rows);
  expect(moved.map((piece) => pieceText(episode.tracks, piece))).toEqual(['財布を忘れちゃった']);
  expect(offerAlternatives(episode, 1, meaning).others).toEqual([]);
});

test('what is cut off a pair is the text that moves, however long it is', () => {
  const { tracks, rows } = episodeOf(['好|这是很长很长的一条注释 = はい']);
  const [[kept, note], ja] = rows[0].cells;
  const moved = movedBetween(rows, [{ cells: [[kept], ja] }, { cells: [[note], []] }]);
  expect(moved.map((piece) => pieceText(tracks, piece))).toEqual(['这是很长很长的一条注释']);
});
