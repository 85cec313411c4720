// Files straight to episodes, with nobody to ask: an import that takes its plan as it stands.
import { causeOf } from '../../base/errors';
import type { Message } from '../../base/message';
import type { Threads } from '../../base/pool';
import type { OnProgress } from '../../base/progress';
import type { Setting } from '../../formats/backup/layout';
import { ImportBatch, type BatchOptions } from '../../importing/batch';
import { messages, unreadableLines } from '../../importing/messages';
import { likelyLanguages } from '../../importing/pairing/languages';
import { planImport, type ImportPlan, type PlanOptions } from '../../importing/plan';
import type { Teacher } from '../../learning';
import type { Episode } from '../../model/episode';
import type { InputFile } from '../../model/input';
import { withThreshold } from '../../model/threshold';
import { teacherFor } from '../learning/teacher';
import type { Library } from '../library';
import { readEpisodes } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { accountFor, type FileOutcome } from './account';
import { alignPlan, emptyHistory, type ImportResult } from './align';

/** Where such an import tells what it passes over. */
export interface Log {
  note(path: string, message: Message): void;
  /** The file was meant to give something, and gives nothing. */
  refuse(path: string, cause: Message): void;
  progress(stage: 'Reading' | 'Pairing' | 'Aligning'): OnProgress;
  /** At the end, what became of every subtitle file and text. */
  account?(files: readonly FileOutcome[]): void;
}

export interface OpenOptions extends PlanOptions {
  readonly threads?: Threads;
  readonly teacher?: Teacher;
  /** The confidence below which a row is doubtful, in place of each episode's own threshold. */
  readonly minConfidence?: number;
}

/** Reads the files, and merges the backups among them into the library. */
async function openBatch(
  library: Library,
  inputs: readonly InputFile[],
  { teacher = teacherFor(library), ...options }: BatchOptions,
  log: Log,
): Promise<ImportBatch> {
  const batch = new ImportBatch({ ...options, teacher });
  await batch.add(inputs, log.progress('Reading'));
  for (const { path, cause } of batch.refused) log.refuse(path, cause);
  for (const { kind, path } of batch.others) if (kind !== 'backup') log.refuse(path, messages[kind]);
  const backups = batch.others.filter(({ kind }) => kind === 'backup');
  if (backups.length) await mergeBackups(library, backups, log);
  return batch;
}

/** Loaded on demand: merging needs the readers and the aligner, which are otherwise only in the threads. */
async function mergeBackups(library: Library, backups: readonly InputFile[], log: Log): Promise<void> {
  const [{ restore }, { describeDifferences, readBackupSettings }] = await Promise.all([
    import('../backup/restore'),
    import('../backup/differences'),
  ]);
  const settings = new Map<string, readonly Setting[]>([['The library', await library.settings.values()]]);
  for (const { path, blob } of backups) {
    try {
      await restore(library, blob, log.progress('Reading'));
      settings.set(path, await readBackupSettings(blob));
    } catch (error) {
      log.refuse(path, causeOf(error));
    }
  }
  for (const [path, own] of settings) {
    const differences = await describeDifferences(library, own);
    if (differences) log.note(path, differences);
  }
}

/** In the library's order of the two languages: in the other, its episodes would not be known again. */
async function planFor(library: Library, batch: ImportBatch, options: PlanOptions, log: Log): Promise<ImportPlan> {
  const stored = await listEpisodes(library);
  const [a, b] = options.languages ?? likelyLanguages(batch.files);
  const isHeld = (order: string): boolean => stored.some(({ languages }) => languages.join() === order);
  const isReversed = isHeld(`${b},${a}`) && !isHeld(`${a},${b}`);
  return planImport(batch, { ...options, languages: isReversed ? [b, a] : [a, b] }, stored, log.progress('Pairing'));
}

function finish(batch: ImportBatch, plan: ImportPlan, results: readonly (ImportResult | undefined)[], log: Log): void {
  batch.pool.stop();
  const outcomes = accountFor(batch, plan, results);
  for (const [id, { path, outcome, message }] of outcomes.entries()) {
    const { unreadable } = batch.files[id];
    if (unreadable.length && (outcome === 'aligned' || outcome === 'failed'))
      log.note(path, unreadableLines(unreadable));
    if (outcome === 'failed') log.refuse(path, message);
  }
  const refused = batch.refused.map(({ path, cause }): FileOutcome => ({
    path,
    outcome: 'failed',
    message: cause,
    needsDecision: true,
  }));
  if (outcomes.length) log.account?.([...outcomes, ...refused]);
}

/**
 * Merges the backups among `inputs` into the library, and gives the library's episodes, then the new ones. These are
 * aligned as they are asked for, and not stored.
 */
export async function openEpisodes(
  library: Library,
  inputs: readonly InputFile[],
  { threads, teacher, minConfidence, ...options }: OpenOptions,
  log: Log,
): Promise<AsyncGenerator<Episode>> {
  const batch = await openBatch(library, inputs, { threads, teacher, dropsBytes: true }, log);
  const episodes = streamEpisodes(library, batch, options, log);
  return minConfidence === undefined ? episodes : atThreshold(episodes, minConfidence);
}

async function* atThreshold(episodes: AsyncIterable<Episode>, threshold: number): AsyncGenerator<Episode> {
  for await (const episode of episodes) yield { ...episode, rows: withThreshold(episode.rows, threshold) };
}

async function* streamEpisodes(
  library: Library,
  batch: ImportBatch,
  options: PlanOptions,
  log: Log,
): AsyncGenerator<Episode> {
  yield* readEpisodes(
    library,
    (await listEpisodes(library)).map(({ id }) => id),
  );
  const plan = await planFor(library, batch, options, log);
  const results: ImportResult[] = [];
  for await (const { episode, result } of alignPlan(library, batch, plan, emptyHistory(), log.progress('Aligning'))) {
    results.push(result);
    if (episode) yield episode;
  }
  finish(batch, plan, results, log);
}

/** As `openEpisodes`, but the new episodes are stored, with their files. Only they take `minConfidence`. */
export async function addEpisodes(
  library: Library,
  inputs: readonly InputFile[],
  { threads, teacher, minConfidence, ...options }: OpenOptions,
  log: Log,
): Promise<void> {
  const [{ storePlan }, { setThreshold }] = await Promise.all([import('./store'), import('../library/threshold')]);
  const batch = await openBatch(library, inputs, { threads, teacher }, log);
  const plan = await planFor(library, batch, options, log);
  const [history, results] = [emptyHistory(), [] as ImportResult[]];
  await storePlan(library, batch, plan, history, results, log.progress('Aligning'));
  if (minConfidence !== undefined) await setThreshold(library, [...history.added], minConfidence);
  finish(batch, plan, results, log);
}
