// What a build learns about the corpus in its first pass.
import { titleOf, type TextPair } from '../../formats/training/lines';
import type { Bookmark } from '../../model/bookmark';
import type { Origin } from '../../model/input';
import { bySide, type Pair } from '../../model/pair';
import { bookmarkOf, type Batch } from '../batch';
import { lengthOf } from '../keys';
import { addLeftOut, nothingLeftOut } from '../pairs';
import { FILTERS, type FilterName } from './steps';

/** The last bar of the length chart holds all longer lines. */
const LONGEST = 50;
/** Ratios are counted in steps of a quarter of a doubling, from 1/4 to 4. */
export const RATIO_STEPS = { perDoubling: 4, eachWay: 8 };
const EXAMPLES = { ofCheck: 1000, ofRule: 100 };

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

/** Copied, since a slice of a text keeps the whole text in memory. */
function exampleOf(batch: Batch, pair: TextPair, after?: Pair<string>): Example {
  const { texts, row } = pair;
  const bookmark = bookmarkOf(batch, pair);
  return structuredClone({ bookmark, episode: titleOf(batch), row, texts, ...(after && { after }) });
}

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

  countBatch(
    { series, name, sources, pairs, leftOut }: Batch,
    kept: readonly { texts: Pair<string>; own: number }[],
  ): void {
    const files = sources.map((source) => ({ name: source.name, sha256: source.hash, ...source.origin }));
    const last = this.sources.at(-1);
    if (last?.name === name && last.files[0]?.sha256 === files[0]?.sha256) last.pairs += pairs.length;
    else this.sources.push({ series, name, files, pairs: pairs.length });
    this.read += pairs.length;
    this.checked += pairs.filter(({ checked }) => checked).length;
    this.kept += kept.length;
    this.bySeries.set(series, (this.bySeries.get(series) ?? 0) + kept.length);
    addLeftOut(this.leftOut, leftOut);
    for (const { texts, own } of kept) {
      this.good += own;
      this.countLengths(texts);
    }
  }

  countFlag(check: FilterName, batch: Batch, pair: TextPair, isRemoved: boolean): void {
    const finding = this.findings[check];
    if (isRemoved) finding.removed++;
    if (++finding.flagged <= EXAMPLES.ofCheck) finding.examples.push(exampleOf(batch, pair));
  }

  countRule(rule: number, batch: Batch, pair: TextPair, after?: Pair<string>): void {
    const finding = this.rules[rule];
    if (!after) finding.removed++;
    if (++finding.flagged <= EXAMPLES.ofRule) finding.examples.push(exampleOf(batch, pair, after));
  }

  private countLengths(texts: Pair<string>): void {
    const { perDoubling, eachWay } = RATIO_STEPS;
    const [a, b] = [lengthOf(texts[0]), lengthOf(texts[1])];
    this.lengths[0][Math.min(a, LONGEST)]++;
    this.lengths[1][Math.min(b, LONGEST)]++;
    this.characters[0] += a;
    this.characters[1] += b;
    const step = Math.round(perDoubling * Math.log2(b / a)) || 0;
    this.ratios[eachWay + Math.max(-eachWay, Math.min(eachWay, step))]++;
  }
}
