import type { Pair } from '../model/pair';

/** For a series that has no tag of its own. */
export const DEFAULT_TAG = 'subtitle';
export const EQUIVALENT_TAG = 'equivalent';

/** A tag is one token, whatever was typed for it. */
const tokenOf = (tag: string): string =>
  tag
    .split(/[\s<>\p{Cc}]+/u)
    .filter(Boolean)
    .join('-') || DEFAULT_TAG;

export const tagged = ([source, target]: Pair<string>, tag: string): Pair<string> => [
  `<${tokenOf(tag)}> ${source}`,
  target,
];
