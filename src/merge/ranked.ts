type Rank = readonly (number | string)[];

function compare(a: Rank, b: Rank): number {
  const first = a.findIndex((value, index) => value !== b[index]);
  if (first < 0) return 0;
  return a[first] > b[first] ? -1 : 1;
}

/** Highest first, by the first part of the rank that differs. */
export const ranked = <T>(items: readonly T[], rankOf: (item: T) => Rank): T[] =>
  items
    .map((item) => ({ item, rank: rankOf(item) }))
    .sort((a, b) => compare(a.rank, b.rank))
    .map(({ item }) => item);
