// What a build learns about the corpus in its first pass.
import type { Bookmark } from '../../model/bookmark';
import type { Origin } from '../../model/input';
import { bySide, type Pair } from '../../model/pair';
import { addLeftOut, nothingLeftOut } from '../pairs';
import { FLAGS } from './columns';
import type { Examined } from './examine';
import { RULE_EXAMPLES, type Ruling } from './examine-texts';
import { FILTERS, type FilterName } from './steps';

/** The last bar of the length chart holds all longer lines. */
const LONGEST = 50;
/** Ratios are counted in steps of a quarter of a doubling, from 1/4 to 4. */
export const RATIO_STEPS = { perDoubling: 4, eachWay: 8 };
const MOST_EXAMPLES = 1000;

export interface Place {
  /** Its address, where there is an episode to open. The title and the row are only to show. */
  readonly bookmark?: Bookmark;
  readonly episode: string;
  /** From 0. */
  readonly row: number;
}

export interface Example extends Place {
  readonly texts: Pair<string>;
  /** What a rule made of them. */
  readonly after?: Pair<string>;
}

/** What a check or a rule found. */
export interface CheckCounts {
  /** A pair may be flagged several times, and is removed by the first rule or check that removes it. */
  flagged: number;
  removed: number;
  readonly examples: Example[];
}

export interface SourceRecord {
  readonly series: string;
  readonly name: string;
  readonly files: readonly ({ readonly name: string; readonly sha256: string } & Partial<Origin>)[];
  pairs: number;
}

const noFinding = (): CheckCounts => ({ flagged: 0, removed: 0, examples: [] });

export class CorpusStats {
  readonly sources: SourceRecord[] = [];
  readonly leftOut = nothingLeftOut();
  readonly findings = Object.fromEntries(FILTERS.map((name) => [name, noFinding()])) as Record<FilterName, CheckCounts>;
  readonly rules: CheckCounts[];
  read = 0;
  checked = 0;
  equivalents = 0;
  songs = 0;
  normalised = 0;
  /** These six describe the pairs that pass the checks, each counted once. */
  kept = 0;
  /** The sum of Awase's own scores. */
  good = 0;
  readonly lengths = bySide(() => Array.from({ length: LONGEST + 1 }, () => 0));
  readonly ratios = Array.from({ length: 2 * RATIO_STEPS.eachWay + 1 }, () => 0);
  readonly characters = [0, 0];
  readonly bySeries = new Map<string, number>();

  constructor(rules: number) {
    this.rules = Array.from({ length: rules }, noFinding);
  }

  /** `kept` are the places of the pairs that pass, and that no earlier pair repeats. */
  countBatch(batch: Examined, kept: readonly number[]): void {
    const { head, name, columns, lengths } = batch;
    const { series, sources } = head;
    let read = 0;
    for (const flags of columns.flags) {
      if (flags & FLAGS.leftOut) this.songs++;
      if (flags & FLAGS.equivalent) continue;
      read++;
      if (flags & FLAGS.checked) this.checked++;
    }
    const files = sources.map((source) => ({ name: source.name, sha256: source.hash, ...source.origin }));
    const last = this.sources.at(-1);
    if (last?.name === name && last.files[0]?.sha256 === files[0]?.sha256) last.pairs += read;
    else this.sources.push({ series, name, files, pairs: read });
    this.read += read;
    this.equivalents += columns.flags.length - read;
    this.normalised += batch.normalised;
    this.kept += kept.length;
    this.bySeries.set(series, (this.bySeries.get(series) ?? 0) + kept.length);
    addLeftOut(this.leftOut, batch.leftOut);
    for (const at of kept) {
      this.good += columns.scores[at];
      this.countLengths(lengths[2 * at], lengths[2 * at + 1]);
    }
  }

  countFlag(check: FilterName, isRemoved: boolean, example: () => Example): void {
    const finding = this.findings[check];
    if (isRemoved) finding.removed++;
    if (++finding.flagged <= MOST_EXAMPLES) finding.examples.push(example());
  }

  countRules({ rules }: Examined, exampleOf: (ruling: Ruling) => Example): void {
    this.rules.forEach((finding, rule) => {
      const { flagged, removed, examples } = rules[rule];
      finding.flagged += flagged;
      finding.removed += removed;
      finding.examples.push(...examples.slice(0, RULE_EXAMPLES - finding.examples.length).map(exampleOf));
    });
  }

  private countLengths(a: number, b: number): void {
    const { perDoubling, eachWay } = RATIO_STEPS;
    this.lengths[0][Math.min(a, LONGEST)]++;
    this.lengths[1][Math.min(b, LONGEST)]++;
    this.characters[0] += a;
    this.characters[1] += b;
    const step = Math.round(perDoubling * Math.log2(b / a)) || 0;
    this.ratios[eachWay + Math.max(-eachWay, Math.min(eachWay, step))]++;
  }
}
