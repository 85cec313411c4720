/** Adds an item to the group under `key`. */
export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

export const groupsOf = <Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[][] => [
  ...groupBy(items, keyOf).values(),
];

export const shareOf = <Item>(items: readonly Item[], test: (item: Item) => unknown): number =>
  items.filter(test).length / (items.length || 1);

export const median = (values: readonly number[]): number | undefined =>
  Float64Array.from(values).sort()[values.length >> 1];

/** The value that comes most often; of equals, the first. */
export function commonest<Value>(values: Iterable<Value>): Value | undefined {
  let best: Value[] = [];
  for (const group of groupsOf(values, (value) => value)) if (group.length > best.length) best = group;
  return best[0];
}
