import { causeOf } from '../base/errors';
import { readBackup } from '../formats/backup';
import { buildEpisode, ImportBatch, planImport, type PlanOptions } from '../importing';
import { LEFT_OVER, unreadableLines, messages } from '../importing/messages';
import type { Episode } from '../model/episode';
import type { InputFile } from '../model/input';
import { note, progress, refuse } from './terminal';

async function* episodesOfBackup({ path, blob }: InputFile): AsyncGenerator<Episode> {
  try {
    for await (const item of readBackup(blob, progress('Reading'))) if (item.is === 'episode') yield item.episode;
  } catch (error) {
    refuse(path, causeOf(error));
  }
}

/** Imports as the app does, one episode at a time, and names on standard error every file that gives none. */
export async function* episodesIn(inputs: readonly InputFile[], options: PlanOptions = {}): AsyncGenerator<Episode> {
  const batch = new ImportBatch();
  await batch.add(inputs, progress('Reading'));
  for (const { path, cause } of batch.survey.refused) refuse(path, cause);
  for (const { path, unreadable } of batch.files)
    if (unreadable.length) note(`${path}: ${unreadableLines(unreadable).en}`);

  for (const file of batch.survey.others) {
    if (file.kind === 'backup') yield* episodesOfBackup(file);
    else refuse(file.path, messages[file.kind]);
  }

  const { languages, episodes, leftovers } = await planImport(batch, options, progress('Pairing'));
  for (const { file, why, other = file } of leftovers) {
    const [path, reason] = [batch.files[file].path, LEFT_OVER[why](batch.files[other].path)];
    if (why === 'different' || why === 'garbled' || (!episodes.length && why !== 'duplicate')) refuse(path, reason);
    else note(`${path}: ${reason.en}`);
  }

  const onProgress = progress('Aligning');
  for (const [index, proposal] of episodes.entries()) {
    onProgress(index, episodes.length);
    try {
      yield (await buildEpisode(batch, proposal, languages)).episode;
    } catch (error) {
      refuse(batch.files[proposal.files[0]].path, causeOf(error));
    }
  }
  onProgress(1, 1);
}
