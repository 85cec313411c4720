import type { Row } from '../../model/row';

const keys = new WeakMap<Row['cells'], number>();
let count = 0;

/** With this key React keeps a row's elements while its cells last, wherever an edit above moves it. */
export function rowKey({ cells }: Row): number {
  if (!keys.has(cells)) keys.set(cells, ++count);
  return keys.get(cells)!;
}
