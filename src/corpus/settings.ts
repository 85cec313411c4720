import type { FormatName } from '../formats/training/writer';
import type { Pair } from '../model/pair';
import { MIN_SCORE } from '../score/thresholds';
import { DEFAULT_UNIT, type Unit } from '../sentences/unit';

export const CHECKS = ['broken', 'markup', 'copy', 'language', 'simplified', 'ratio', 'numbers', 'meaning'] as const;
export type CheckName = (typeof CHECKS)[number];

/** The languages that a check is for. The other checks are for any. */
const NEEDS: Partial<Record<CheckName, string[]>> = { simplified: ['ja'], meaning: ['zh', 'ja'] };

export const checksThatApply = (languages: Pair<string>): CheckName[] =>
  CHECKS.filter((name) => NEEDS[name]?.every((language) => languages.includes(language)) ?? true);

/** Without a model of meaning, wrong pairs score much as right ones do, so the mean score is no estimate. */
export const canEstimateGood = (languages: Pair<string>): boolean => checksThatApply(languages).includes('meaning');

export const TOKENS = ['plain', 'character', 'word'] as const;

/** What the development and test sets take out of training at a time. */
export const SPLITS = ['episode', 'pair', 'series'] as const;

export const SET_SIZE = 2000;

export interface Rule {
  /** A regular expression. */
  readonly pattern: string;
  /** Unset, the rule looks at both sides. */
  readonly language?: string;
  /** Unset, the rule drops the pairs that match. */
  readonly replacement?: string;
}

export const ABOUT_FIELDS = ['source', 'group', 'licence', 'original'] as const;

/** Where a series' subtitles came from, who made them, on what terms, and the language that it was made in. */
export type About = Partial<Record<(typeof ABOUT_FIELDS)[number], string>>;

/** In place of a series' name, for what holds of every series that does not say otherwise. */
export const EVERY_SERIES = '';

export interface Settings {
  readonly unit: Unit;
  readonly doubtful: boolean;
  /** On the command line, the confidence below which a row is doubtful. Unset, it is each episode's own threshold. */
  readonly minConfidence?: number;
  readonly songs: boolean;
  readonly normalise: boolean;
  /** Writes the machine's marks where Chinese and Japanese have a space or a bare end. */
  readonly punctuate: boolean;
  readonly rules: readonly Rule[];
  /** The checks that remove what they flag. The others only count. */
  readonly checks: readonly CheckName[];
  /** A pair that scores less is removed, unless a person checked it. Unset, see `thresholdOf`. */
  readonly minScore?: number;
  readonly split: (typeof SPLITS)[number];
  readonly seed: number;
  /** Pairs in each of the development and test sets. Unset, it is 2,000, or less for a small corpus. */
  readonly size?: number;
  /** Of both sides of a pair in those sets. */
  readonly minLength: number;
  readonly checkedOnly: boolean;
  /** If any, the sets are drawn from these series, and training has nothing of them. */
  readonly heldSeries: readonly string[];
  /** Lets training keep near-duplicates of the sets' pairs. */
  readonly nearDuplicates: boolean;
  readonly format: FormatName;
  readonly tokens: (typeof TOKENS)[number];
  /** Side 1 is the source. */
  readonly reverse: boolean;
  /** Domain tags by series. When set, every source line gets a tag, and equivalent translations are added. */
  readonly tags?: readonly (readonly [series: string, tag: string])[];
  /** Also writes each set as episodes in order. */
  readonly documents: boolean;
  /** Writes where each text stands in the source files, and not the text. */
  readonly standOff: boolean;
  readonly about: readonly (readonly [series: string, about: About])[];
  /** Names the annotators in the data card. */
  readonly names: boolean;
  /** Off only to make an earlier version's build again: it had no ids or scores, and read an export as any other table. */
  readonly ids: boolean;
}

export const DEFAULTS: Settings = {
  unit: DEFAULT_UNIT,
  doubtful: false,
  songs: false,
  normalise: true,
  punctuate: false,
  rules: [],
  checks: CHECKS,
  split: 'episode',
  seed: 1,
  minLength: 10,
  checkedOnly: false,
  heldSeries: [],
  nearDuplicates: false,
  format: 'tsv',
  tokens: 'plain',
  reverse: false,
  documents: false,
  standOff: false,
  about: [],
  names: false,
  ids: true,
};

/** The default has taken the place of the check of meaning, and is turned off with it. */
export const thresholdOf = ({ minScore, checks, ids }: Settings): number =>
  minScore ?? (ids && checks.includes('meaning') ? MIN_SCORE : 0);

export const writesIds = ({ ids, format, documents }: Settings): boolean => ids && (format === 'jsonl' || documents);
