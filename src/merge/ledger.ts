// A merge must tell an item of work that a copy never had from one that it has taken back. The ledger is the CRDT
// known as a causal-length set: each item has a count, odd while it is there, even once it is gone, and 1 when not
// listed. The higher count is the later news, so copies agree in any order of merging.
import type { Episode } from '../model/episode';
import { choiceKeysOf } from './choices';
import { workOf } from './work';

export type Ledger = NonNullable<Episode['ledger']>;

export const isGone = (ledger: Ledger, key: string): boolean => (ledger[key] ?? 1) % 2 === 0;

export const itemKeysOf = (episode: Episode): Set<string> =>
  new Set([...workOf(episode).keys(), ...choiceKeysOf(episode)]);

/** The ledger once `gone` have gone and `present` are there. */
export function counted(ledger: Ledger = {}, gone: Iterable<string>, present: Iterable<string> = []): Ledger {
  const next = { ...ledger };
  for (const key of gone) if (!isGone(next, key)) next[key] = (next[key] ?? 1) + 1;
  for (const key of present) if (isGone(next, key)) next[key] += 1;
  return next;
}

/** `after`, with its ledger brought up to date on what has come and gone since `before`. */
export function withLedger(before: Episode, after: Episode): Episode {
  const present = itemKeysOf(after);
  const gone = [...itemKeysOf(before)].filter((key) => !present.has(key));
  return { ...after, ledger: counted(before.ledger, gone, present) };
}

export function joinLedgers(a: Ledger = {}, b: Ledger = {}): Ledger {
  const keys = Object.keys({ ...a, ...b }).sort();
  return Object.fromEntries(keys.map((key) => [key, Math.max(a[key] ?? 1, b[key] ?? 1)]));
}
