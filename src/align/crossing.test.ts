import { expect, test } from 'vitest';
import { episodeOf } from '../model/testing';
import { markCrossings } from './crossing';

const crossings = (lines) => {
  const episode = episodeOf(lines);
  return markCrossings(episode, episode.rows).map(({ crosses }) => crosses ?? false);
};

test('rows cross when each holds what the other translates', () => {
  expect(
    crossings(['我想和妹妹一起 = 図書館で宿題を', '在图书馆做作业 = 妹と一緒にしたい', '谢谢 = ありがとう']),
  ).toEqual([true, false, false]);
  expect(crossings(['我想和妹妹一起 = 妹と一緒に', '在图书馆做作业 = 図書館で宿題をしたい'])).toEqual([false, false]);
});
