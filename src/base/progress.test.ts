import { expect, test } from 'vitest';
import { timeLeftEstimator } from './progress';

test('the time left is not known at first, and forgets a slow start', () => {
  let seconds = 0;
  const estimate = timeLeftEstimator(() => 1000 * seconds);
  const estimates = [];
  // Nothing for five seconds, and then a hundredth a second.
  for (; seconds <= 25; seconds++) estimates.push(estimate(Math.max(0, seconds - 5) / 100));
  expect(estimates[2]).toBeUndefined();
  expect(estimates.at(-1)).toBeCloseTo(80);
});
