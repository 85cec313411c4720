import { expect, test } from 'vitest';
import { episodeOf } from './testing';
import { cellText, rowSpan } from './text';

test('a borrowed lyric keeps the clock of the file that it came from', () => {
  const episode = episodeOf([' = 歌', '歌 = '], { clock: [{ from: 0, rate: 1, shift: 500 }] });
  const starts = () => episode.rows.map((row) => rowSpan(episode, row).start);
  expect(starts()).toEqual([500, 4000]);
  for (const [cue] of episode.tracks) cue.borrowed = true;
  expect(starts()).toEqual([0, 4500]);
});

test('a line that only changes its look is said once, and one that is spoken twice is not', () => {
  const { tracks, rows } = episodeOf(['等等|等等 = 待って']);
  const text = () => cellText(tracks, rows[0].cells[0]);
  expect(text()).toBe('等等 等等');
  tracks[0][1].raw = '{\\c&HFF&}等等';
  expect(text()).toBe('等等');
  tracks[0][1].newSpeaker = true;
  expect(text()).toBe('等等 等等');
});
