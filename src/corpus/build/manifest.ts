// manifest.json: all that a build was given, did and wrote. It has no date and no folder's name, so that the same
// input gives the same bytes.
import awase from '../../../package.json' with { type: 'json' };
import type { SetName } from '../../formats/training/sets';
import type { LearnedCounts } from '../../learning';
import { CHECKS, SET_SIZE, type Settings } from '../settings';
import type { FileRecord } from './output';
import type { PunctuationRecord } from './punctuation';
import { byCheck, countRead, countRemoved, type BuildResult } from './result';
import type { BuildStep } from './steps';

export const MANIFEST_VERSION = 1;
const EXAMPLES = 5;

interface Written {
  readonly files: readonly FileRecord[];
  /** Of a stand-off release: the files that it stands for. */
  readonly rebuilds?: readonly FileRecord[];
  readonly documents?: Record<SetName, number>;
  readonly punctuation?: PunctuationRecord;
  /** What was given to learn from. */
  readonly learned?: LearnedCounts;
}

export interface StepRecord {
  readonly step: BuildStep | 'normalise';
  readonly on: boolean;
  readonly removed: number;
  readonly changed?: number;
  readonly flagged?: number;
  readonly rule?: Settings['rules'][number];
}

function listSteps(result: BuildResult): StepRecord[] {
  const { settings, stats, sets } = result;
  const removed = countRemoved(result);
  const removing = (step: BuildStep, on = true): StepRecord => ({ step, on, removed: removed[step] });
  return [
    removing('songs', !settings.songs),
    { step: 'normalise', on: settings.normalise, removed: 0, changed: stats.normalised },
    ...stats.rules.map((found, at): StepRecord => ({
      step: 'rules',
      on: true,
      removed: found.removed,
      changed: found.flagged - found.removed,
      rule: settings.rules[at],
    })),
    ...CHECKS.map((name) => ({
      ...removing(name, settings.checks.includes(name)),
      flagged: stats.findings[name].flagged,
    })),
    removing('score', Boolean(result.scores?.threshold)),
    removing('duplicates'),
    removing('overlap'),
    removing('heldEpisodes', Boolean(sets.heldEpisodes?.length)),
    removing('heldSeries', sets.heldSeries.length > 0),
    removing('nearDuplicates', !settings.nearDuplicates),
  ];
}

/** In one order of keys, however the settings were put together. */
const sortKeys = <T extends object>(record: T): T =>
  Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1))) as T;

export function buildManifest(result: BuildResult, { files, rebuilds, documents, punctuation, learned }: Written) {
  const { settings, stats, sets, counts, isFrozen } = result;
  return {
    version: MANIFEST_VERSION,
    awase: awase.version,
    languages: sets.languages,
    settings: sortKeys({
      ...settings,
      size: settings.size ?? SET_SIZE,
      sizeAsked: settings.size !== undefined,
      tags: settings.tags?.toSorted(),
      about: settings.about.map(([series, about]) => [series, sortKeys(about)] as const).toSorted(),
      frozen: isFrozen,
    }),
    counts: {
      leftOut: stats.leftOut,
      read: countRead(result),
      frozenOnly: counts.frozenOnly,
      checked: stats.checked,
      equivalents: stats.equivalents,
      flagged: byCheck(stats, ({ flagged }) => flagged),
      removed: countRemoved(result),
      train: counts.train,
      dev: sets.dev.length,
      test: sets.test.length,
      documents,
    },
    scores: result.scores,
    learned: learned && { pairs: learned.pairs, glossary: learned.glossary },
    punctuation,
    steps: listSteps(result),
    heldOut: { series: sets.heldSeries, episodes: (sets.heldEpisodes ?? []).map(({ episode }) => episode) },
    files,
    rebuilds,
    examples: byCheck(stats, ({ examples }) =>
      examples
        .slice(0, EXAMPLES)
        .map(({ episode, row, texts }) => ({ episode, row: row + 1, texts: settings.standOff ? undefined : texts })),
    ),
    sources: stats.sources,
  };
}

export type Manifest = ReturnType<typeof buildManifest>;

export const manifestText = (manifest: object): string => `${JSON.stringify(manifest, null, 2)}\n`;
