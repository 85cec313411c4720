// What learned translations change in the reading of a pair.
import type { Link } from '../learning';
import { bySide, otherSide, type Pair, type Side } from '../model/pair';
import type { TextRange } from './parts';

/** The texts, with each linked word of the other side written as it is on the side of `model`. */
export function spelledOut(texts: Pair<string>, links: readonly Link[], model: Side): Pair<string> {
  const other = otherSide(model);
  let [spelled, end] = ['', 0];
  for (const link of links.toSorted((a, b) => a[other].from - b[other].from)) {
    if (link[other].from < end) continue;
    spelled += texts[other].slice(end, link[other].from) + texts[model].slice(link[model].from, link[model].to);
    end = link[other].to;
  }
  return bySide((side) => (side === model ? texts[side] : spelled + texts[other].slice(end)));
}

/** Without the ranges that lie for the most part in one link. */
export const withoutLinked = (ranges: readonly TextRange[], links: readonly Link[], side: Side): TextRange[] =>
  ranges.filter(({ from, to }) =>
    links.every((link) => Math.min(to, link[side].to) - Math.max(from, link[side].from) <= (to - from) / 2),
  );
