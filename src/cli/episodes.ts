import { readBackup } from '../formats/backup';
import { bundleOf, Heap, planOf, type PlanOptions } from '../importing';
import { LEFT_OVER, unreadableLines, words } from '../importing/phrases';
import type { Episode } from '../model/episode';
import type { InputFile } from '../model/input';
import { causeOf } from '../model/phrase';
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
  const heap = new Heap();
  await heap.add(inputs, progress('Reading'));
  for (const { path, cause } of heap.survey.refused) refuse(path, cause);
  for (const { path, unreadable } of heap.files)
    if (unreadable.length) note(`${path}: ${unreadableLines(unreadable).en}`);

  for (const file of heap.survey.others) {
    if (file.kind === 'backup') yield* episodesOfBackup(file);
    else refuse(file.path, words[file.kind]);
  }

  const { languages, episodes, leftovers } = await planOf(heap, options, progress('Pairing'));
  for (const { file, why, other = file } of leftovers) {
    const [path, reason] = [heap.files[file].path, LEFT_OVER[why](heap.files[other].path)];
    if (why === 'different' || why === 'garbled' || (!episodes.length && why !== 'duplicate')) refuse(path, reason);
    else note(`${path}: ${reason.en}`);
  }

  const report = progress('Aligning');
  for (const [index, proposal] of episodes.entries()) {
    report(index, episodes.length);
    try {
      yield (await bundleOf(heap, proposal, languages)).episode;
    } catch (error) {
      refuse(heap.files[proposal.files[0]].path, causeOf(error));
    }
  }
  report(1, 1);
}
