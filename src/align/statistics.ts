import { partitionPoint } from '../base/search';

/** How many of the rising values are less than the given one. */
export const countBelow = (rising: ArrayLike<number>, value: number): number =>
  partitionPoint(rising.length, (index) => rising[index] < value);

/** The index of the rising value nearest to the given one. */
export function nearest(rising: ArrayLike<number>, value: number): number {
  const after = countBelow(rising, value);
  return after === rising.length || value - rising[after - 1] < rising[after] - value ? after - 1 : after;
}
