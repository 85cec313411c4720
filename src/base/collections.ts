/** Adds an item to the group under `key`. */
export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  let lastKey: Key | undefined;
  let lastGroup: Item[] | undefined;
  for (const item of items) {
    const key = keyOf(item);
    // Neighbours mostly share a key, and then need no look-up.
    if (!lastGroup || key !== lastKey) lastGroup = groups.get((lastKey = key));
    if (lastGroup) lastGroup.push(item);
    else groups.set(key, (lastGroup = [item]));
  }
  return groups;
}

export const groupsOf = <Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[][] => [
  ...groupBy(items, keyOf).values(),
];

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  let passed = 0;
  for (const item of items) if (test(item)) passed++;
  return passed / (items.length || 1);
}

export const median = (values: readonly number[]): number | undefined =>
  Float64Array.from(values).sort()[values.length >> 1];

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** The value that comes most often; of equals, the first. */
export function commonest<Value>(values: Iterable<Value>): Value | undefined {
  let best: Value[] = [];
  for (const group of groupsOf(values, (value) => value)) if (group.length > best.length) best = group;
  return best[0];
}
