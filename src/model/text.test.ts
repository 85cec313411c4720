import { expect, test } from 'vitest';
import { episodeOf } from './testing';
import { rowSpan } from './text';

test('a borrowed lyric keeps the clock of the file that it came from', () => {
  const episode = episodeOf([' = 歌', '歌 = '], { clock: [{ from: 0, rate: 1, shift: 500 }] });
  const starts = () => episode.rows.map((row) => rowSpan(episode, row).start);
  expect(starts()).toEqual([500, 4000]);
  for (const [cue] of episode.tracks) cue.borrowed = true;
  expect(starts()).toEqual([0, 4500]);
});
