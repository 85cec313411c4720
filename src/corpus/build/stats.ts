// What a build learns about the corpus on its way through.
import { titleOf, type TextPair } from '../../formats/training/lines';
import { bySide, type Pair } from '../../model/pair';
import type { Batch } from '../batch';
import { lengthOf } from '../keys';
import { addLeftOut, nothingLeftOut } from '../pairs';
import { CHECKS, type CheckName } from '../settings';

/** The last bar of the length chart holds all longer lines. */
const LONGEST = 50;
/** Ratios are counted in steps of a quarter of a doubling, from 1/4 to 4. */
export const RATIO_STEPS = { perDoubling: 4, eachWay: 8 };
const EXAMPLES = 1000;

export interface Place {
  /** Of the episode, where there is one to open. */
  readonly id?: string;
  readonly episode: string;
  /** From 0. */
  readonly row: number;
}

interface Example extends Place {
  readonly texts: Pair<string>;
}

export interface Finding {
  /** A pair may be flagged by several checks, and is removed by the first of them that is on. */
  flagged: number;
  removed: number;
  readonly examples: Example[];
}

export interface SourceRecord {
  readonly series: string;
  readonly name: string;
  readonly files: readonly { readonly name: string; readonly sha256: string }[];
  pairs: number;
}

export class CorpusStats {
  readonly sources: SourceRecord[] = [];
  readonly leftOut = nothingLeftOut();
  readonly findings = Object.fromEntries(
    CHECKS.map((name): [string, Finding] => [name, { flagged: 0, removed: 0, examples: [] }]),
  ) as Record<CheckName, Finding>;
  read = 0;
  equivalents = 0;
  duplicates = 0;
  /** These five describe the pairs that pass the checks, each counted once. */
  kept = 0;
  readonly lengths = bySide(() => Array.from({ length: LONGEST + 1 }, () => 0));
  readonly ratios = Array.from({ length: 2 * RATIO_STEPS.eachWay + 1 }, () => 0);
  readonly characters = [0, 0];
  readonly bySeries = new Map<string, number>();

  countBatch({ series, name, sources, pairs, leftOut }: Batch, kept: number): void {
    const files = sources.map((source) => ({ name: source.name, sha256: source.hash }));
    const last = this.sources.at(-1);
    if (last?.name === name && last.files[0]?.sha256 === files[0]?.sha256) last.pairs += pairs.length;
    else this.sources.push({ series, name, files, pairs: pairs.length });
    this.read += pairs.length;
    this.kept += kept;
    this.bySeries.set(series, (this.bySeries.get(series) ?? 0) + kept);
    addLeftOut(this.leftOut, leftOut);
  }

  countFlag(check: CheckName, batch: Batch, { texts, row }: TextPair, removed: boolean): void {
    const finding = this.findings[check];
    finding.removed += +removed;
    if (++finding.flagged > EXAMPLES) return;
    finding.examples.push({ id: batch.id, episode: titleOf(batch), row, texts: structuredClone(texts) });
  }

  countKept(texts: Pair<string>): void {
    const { perDoubling, eachWay } = RATIO_STEPS;
    const [a, b] = [lengthOf(texts[0]), lengthOf(texts[1])];
    this.lengths[0][Math.min(a, LONGEST)]++;
    this.lengths[1][Math.min(b, LONGEST)]++;
    this.characters[0] += a;
    this.characters[1] += b;
    this.ratios[eachWay + Math.max(-eachWay, Math.min(eachWay, Math.round(perDoubling * Math.log2(b / a)) || 0))]++;
  }
}
