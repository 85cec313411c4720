// A network's inputs by name. Offsets and the count follow from the list, and a weights file records the names.

export interface FeatureTable<Name extends string = string> {
  /** Every input, in order. Those of a nested table read `outer.inner`. */
  readonly names: readonly string[];
  readonly size: number;
  /** The offset of each feature, or of each nested table's first. */
  readonly at: Readonly<Record<Name, number>>;
}

/** One feature, or tables to nest under the given names. */
type Part = string | Readonly<Record<string, FeatureTable>>;

type NameIn<P extends Part> = P extends string ? P : keyof P & string;

export function featureTable<const P extends Part>(parts: readonly P[]): FeatureTable<NameIn<P>> {
  const names: string[] = [];
  const offsets: [string, number][] = [];
  for (const part of parts as readonly Part[]) {
    if (typeof part === 'string') {
      offsets.push([part, names.length]);
      names.push(part);
      continue;
    }
    for (const [outer, table] of Object.entries(part)) {
      offsets.push([outer, names.length]);
      names.push(...table.names.map((inner) => `${outer}.${inner}`));
    }
  }
  return { names, size: names.length, at: Object.fromEntries(offsets) as Record<NameIn<P>, number> };
}
