/** Many lists of numbers in two arrays: list `n` is the `items` from `starts[n]` up to `starts[n + 1]`. */
export interface Lists {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

export function listsOf(lists: readonly ArrayLike<number>[]): Lists {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach(({ length }, at) => (starts[at + 1] = starts[at] + length));
  const items = new Int32Array(starts[lists.length]);
  lists.forEach((list, at) => items.set(list, starts[at]));
  return { starts, items };
}

export const sizeAt = ({ starts }: Lists, list: number): number => starts[list + 1] - starts[list];

export const listAt = ({ starts, items }: Lists, list: number): Int32Array =>
  items.subarray(starts[list], starts[list + 1]);

/** For each number below `size`, the lists that hold it. */
export function inverted({ starts, items }: Lists, size: number): Lists {
  const holders = { starts: new Int32Array(size + 1), items: new Int32Array(items.length) };
  for (let at = 0; at < items.length; at++) holders.starts[items[at] + 1]++;
  for (let item = 0; item < size; item++) holders.starts[item + 1] += holders.starts[item];
  const next = holders.starts.slice();
  for (let list = 0; list + 1 < starts.length; list++)
    for (let at = starts[list]; at < starts[list + 1]; at++) holders.items[next[items[at]]++] = list;
  return holders;
}

/** Sums by number, of which few are ever used at once. Only positive amounts are added. */
export class Tally {
  readonly sums: Float32Array;
  /** The first `size` are the numbers that have a sum. */
  readonly used: Int32Array;
  size = 0;

  constructor(room: number) {
    this.sums = new Float32Array(room);
    this.used = new Int32Array(room);
  }

  add(item: number, amount: number): void {
    if (this.sums[item] === 0) this.used[this.size++] = item;
    this.sums[item] += amount;
  }

  clear(): void {
    for (let at = 0; at < this.size; at++) this.sums[this.used[at]] = 0;
    this.size = 0;
  }

  /** Moves the `count` numbers with the highest `rank` to the front of `used`, and returns them, the highest first. */
  best(count: number, rank: (item: number) => number): Int32Array {
    const { used } = this;
    const ranks: number[] = [];
    for (let at = 0; at < this.size; at++) {
      const item = used[at];
      const own = rank(item);
      if (ranks.length === count && own <= ranks[count - 1]) continue;
      let place = Math.min(ranks.length, count - 1);
      used[at] = used[place];
      for (; place > 0 && ranks[place - 1] < own; place--) {
        ranks[place] = ranks[place - 1];
        used[place] = used[place - 1];
      }
      ranks[place] = own;
      used[place] = item;
    }
    return used.subarray(0, ranks.length);
  }
}
