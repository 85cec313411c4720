import { countBelow } from '../base/search';

/** The index of the rising value nearest to the given one. */
export function nearest(rising: ArrayLike<number>, value: number): number {
  const after = countBelow(rising, value);
  return after === rising.length || value - rising[after - 1] < rising[after] - value ? after - 1 : after;
}
