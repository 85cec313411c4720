/** At most `count` of the items, evenly spaced. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const step = Math.ceil(items.length / count);
  return Array.from({ length: Math.ceil(items.length / step) || 0 }, (_, at) => items[at * step]);
}
