import { expect, test } from 'vitest';
import { SCENES, staged } from '../timed/testing';
import { indexTokens } from '../tokens';
import { changeover } from './changeover';
import { groupIntoScreens } from './screens';

test('a jump falls where the speech before it stays unburied', () => {
  const texts = staged(SCENES.ferry, { jitter: 0, move: (time, group) => time + (group >= 18 ? 60_000 : 0) });
  const screens = groupIntoScreens(texts.tracks, indexTokens(texts));
  const own = screens.sides[1];
  // This last screen before the break fits the later shift better, by luck.
  const lucky = {
    ...screens.sides[0][2],
    start: screens.sides[0][2].start + 60_000,
    end: screens.sides[0][2].end + 60_000,
  };
  const kept = own.filter((screen, at) => at >= 18 || screen.end < lucky.start - 3000);
  const first = kept.findIndex(({ start }) => start > lucky.start);
  const sides = [screens.sides[0], kept.toSpliced(first, 0, lucky)];
  const stretches = [
    { first: 0, end: first, shift: 0 },
    { first, end: sides[1].length, shift: -60_000 },
  ];
  expect(changeover({ ...screens, sides }, stretches, 1, [])).toBe(own[18].start);
});
