import type { FormatName } from '../formats/training/writer';
import type { Pair } from '../model/pair';

export const CHECKS = ['broken', 'markup', 'copy', 'language', 'simplified', 'ratio', 'numbers', 'meaning'] as const;
export type CheckName = (typeof CHECKS)[number];

/** The languages that a check is for. The other checks are for any. */
const NEEDS: Partial<Record<CheckName, string[]>> = { simplified: ['ja'], meaning: ['zh', 'ja'] };

export const checksThatApply = (languages: Pair<string>): CheckName[] =>
  CHECKS.filter((name) => NEEDS[name]?.every((language) => languages.includes(language)) ?? true);

export const TOKENS = ['plain', 'character', 'word'] as const;

export const SET_SIZE = 2000;

export interface Settings {
  readonly doubtful: boolean;
  /** The checks that remove what they flag. The others only count. */
  readonly checks: readonly CheckName[];
  readonly seed: number;
  /** Pairs in each of the development and test sets. Unset, it is 2,000, or less for a small corpus. */
  readonly size?: number;
  /** Of both sides of a pair in those sets. */
  readonly minLength: number;
  readonly checkedOnly: boolean;
  /** If any, the sets are drawn from these series, and training has nothing of them. */
  readonly heldSeries: readonly string[];
  readonly format: FormatName;
  readonly tokens: (typeof TOKENS)[number];
  /** Side 1 is the source. */
  readonly reverse: boolean;
  /** Domain tags by series. When set, every source line gets a tag, and equivalent translations are added. */
  readonly tags?: readonly (readonly [series: string, tag: string])[];
}

export const DEFAULTS: Settings = {
  doubtful: false,
  checks: CHECKS,
  seed: 1,
  minLength: 10,
  checkedOnly: false,
  heldSeries: [],
  format: 'tsv',
  tokens: 'plain',
  reverse: false,
};
