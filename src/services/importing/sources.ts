// Files straight to episodes, with nobody to ask: an import that takes its plan as it stands.
import { causeOf } from '../../base/errors';
import type { Message } from '../../base/message';
import type { Threads } from '../../base/pool';
import type { OnProgress } from '../../base/progress';
import { ImportBatch } from '../../importing/batch';
import { LEFT_OVER, messages, unreadableLines } from '../../importing/messages';
import { isCopy } from '../../importing/outline';
import { planImport, type PlanOptions } from '../../importing/plan';
import type { Episode } from '../../model/episode';
import type { InputFile } from '../../model/input';
import { withThreshold } from '../../model/threshold';
import type { Library } from '../library';
import { readEpisodes } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { alignPlan, emptyHistory } from './align';

/** Where such an import tells what it passes over. */
export interface Log {
  note(path: string, message: Message): void;
  /** The file was meant to give something, and gives nothing. */
  refuse(path: string, cause: Message): void;
  progress(stage: 'Reading' | 'Pairing' | 'Aligning'): OnProgress;
}

interface OpenOptions extends PlanOptions {
  readonly threads?: Threads;
  /** The confidence below which a row is doubtful, in place of each episode's own threshold. */
  readonly minConfidence?: number;
}

/**
 * Merges the backups among `inputs` into the library, and gives the library's episodes, then the new ones. These are
 * aligned as they are asked for, and not stored.
 */
export async function openEpisodes(
  library: Library,
  inputs: readonly InputFile[],
  { threads, minConfidence, ...options }: OpenOptions,
  log: Log,
): Promise<AsyncGenerator<Episode>> {
  const batch = new ImportBatch({ threads, dropsBytes: true });
  await batch.add(inputs, log.progress('Reading'));
  for (const { path, cause } of batch.refused) log.refuse(path, cause);
  for (const { path, unreadable } of batch.files) if (unreadable.length) log.note(path, unreadableLines(unreadable));
  for (const { kind, path, blob } of batch.others) {
    if (kind !== 'backup') log.refuse(path, messages[kind]);
    else await restoreBackup(library, blob, log).catch((error) => log.refuse(path, causeOf(error)));
  }
  const episodes = streamEpisodes(library, batch, options, log);
  return minConfidence === undefined ? episodes : atThreshold(episodes, minConfidence);
}

/** Loaded on demand: merging needs the readers and the aligner, which are otherwise only in the threads. */
async function restoreBackup(library: Library, backup: Blob, log: Log): Promise<void> {
  const { restore } = await import('../backup/restore');
  await restore(library, backup, log.progress('Reading'));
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
  const stored = await listEpisodes(library);
  yield* readEpisodes(
    library,
    stored.map(({ id }) => id),
  );

  const plan = await planImport(batch, options, stored, log.progress('Pairing'));
  for (const leftover of plan.leftovers) {
    const { file, why, other = file } = leftover;
    const isFailure = why === 'different' || why === 'garbled' || (!plan.episodes.length && !isCopy(leftover));
    log[isFailure ? 'refuse' : 'note'](batch.files[file].path, LEFT_OVER[why](batch.files[other].path));
  }
  for await (const { at, episode, result } of alignPlan(
    library,
    batch,
    plan,
    emptyHistory(),
    log.progress('Aligning'),
  )) {
    const { path } = batch.files[plan.episodes[at].files[0]];
    if (episode) yield episode;
    else if (result.cause) log.refuse(path, result.cause);
    else log.note(path, IN_BACKUP);
  }
  batch.pool.stop();
}

const IN_BACKUP: Message = {
  en: 'A backup has this episode, so its copy is used.',
  zh: '备份中已有这一集，因此使用备份中的版本。',
  ja: 'このエピソードはバックアップにあるため、そちらを使います。',
};
