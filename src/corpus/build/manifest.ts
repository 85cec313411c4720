import type { Sets } from '../../formats/training/sets';
import { CHECKS, SET_SIZE, type CheckName, type Settings } from '../settings';
import type { FileRecord } from './output';
import type { CorpusStats, Finding } from './stats';

export interface BuildResult {
  readonly settings: Settings;
  readonly census: Omit<CorpusStats, `count${string}`>;
  readonly sets: Sets;
  readonly isFrozen: boolean;
  /** Training pairs; those kept from it for sharing a side with the sets; and the rest of the held-out series. */
  readonly split: Readonly<Record<'train' | 'overlap' | 'heldSeries', number>>;
}

export type Step = CheckName | 'duplicates' | 'overlap' | 'heldSeries';

const byCheck = <T>({ findings }: BuildResult['census'], take: (finding: Finding) => T) =>
  Object.fromEntries(CHECKS.map((name) => [name, take(findings[name])])) as Record<CheckName, T>;

/** The pairs that each step removed, in the steps' order. */
export const removedBy = ({ census, split }: BuildResult): Record<Step, number> => ({
  ...byCheck(census, ({ removed }) => removed),
  duplicates: census.duplicates,
  overlap: split.overlap,
  heldSeries: split.heldSeries,
});

const EXAMPLES = 5;

/** It has no date and no folder's name, so that the same input gives the same bytes. */
export function manifestOf(outcome: BuildResult, files: readonly FileRecord[]): string {
  const { settings, census, sets, split, isFrozen } = outcome;
  const used = { ...settings, size: settings.size ?? SET_SIZE, tags: settings.tags?.toSorted(), frozen: isFrozen };
  const manifest = {
    version: 1,
    languages: sets.languages,
    settings: Object.fromEntries(Object.entries(used).sort(([a], [b]) => (a < b ? -1 : 1))),
    counts: {
      leftOut: census.leftOut,
      read: census.read,
      equivalents: census.equivalents,
      flagged: byCheck(census, ({ flagged }) => flagged),
      removed: removedBy(outcome),
      train: split.train,
      dev: sets.dev.length,
      test: sets.test.length,
    },
    files,
    examples: byCheck(census, ({ examples }) =>
      examples.slice(0, EXAMPLES).map(({ episode, row, texts }) => ({ episode, row: row + 1, texts })),
    ),
    sources: census.sources,
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}
