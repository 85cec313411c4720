import type { Sets } from '../../formats/training/sets';
import { CHECKS, type Settings } from '../settings';
import type { Census } from './census';
import type { FileRecord } from './output';

export interface Outcome {
  readonly settings: Settings;
  readonly census: Omit<Census, `count${string}`>;
  readonly sets: Sets;
  readonly isFrozen: boolean;
  /** Training pairs; those kept from it for sharing a side with the sets; and the rest of the held-out series. */
  readonly split: Readonly<Record<'train' | 'overlap' | 'heldSeries', number>>;
}

/** It has no date and no folder's name, so that the same input gives the same bytes. */
export function manifestOf({ settings, census, sets, split, isFrozen }: Outcome, files: readonly FileRecord[]): string {
  const byCheck = (count: 'flagged' | 'removed') =>
    Object.fromEntries(CHECKS.map((name) => [name, census.findings[name][count]]));
  const manifest = {
    version: 1,
    languages: sets.languages,
    settings: { ...settings, frozen: isFrozen },
    counts: {
      leftOut: census.leftOut,
      read: census.read,
      equivalents: census.equivalents,
      flagged: byCheck('flagged'),
      removed: {
        ...byCheck('removed'),
        duplicates: census.duplicates,
        overlap: split.overlap,
        heldSeries: split.heldSeries,
      },
      train: split.train,
      dev: sets.dev.length,
      test: sets.test.length,
    },
    files,
    sources: census.sources,
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}
