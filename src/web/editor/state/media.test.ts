import { expect, test } from 'vitest';
import { stateOf } from '../../../editing/testing';
import { playSelection, useMedia } from './media';

test('a row is played by the times of the file that the video goes with', () => {
  const clock = [
    { from: 0, rate: 1, shift: 0 },
    { from: 3000, rate: 2, shift: -2000 },
  ];
  const played = (side) => {
    useMedia.setState({ side, playing: undefined });
    playSelection(stateOf('a=A / ^b=', { clock }));
    return useMedia.getState().playing;
  };
  expect(played(0)).toEqual({ start: 4000, end: 7000 });
  expect(played(1)).toEqual({ start: 3000, end: 4500 });
});

test('Space on another row plays that row at once, and on the same row stops', () => {
  useMedia.setState({ side: 0, playing: undefined });
  const starts = ['^a=A / b=B', 'a=A / ^b=B', 'a=A / ^b=B'].map((rows) => {
    playSelection(stateOf(rows));
    return useMedia.getState().playing?.start;
  });
  expect(starts).toEqual([0, 4000, undefined]);
});
