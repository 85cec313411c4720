/** At most `count` of the items, evenly spaced. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const step = Math.ceil(items.length / count);
  const picked: Item[] = [];
  for (let at = 0; at < items.length; at += step) picked.push(items[at]);
  return picked;
}
