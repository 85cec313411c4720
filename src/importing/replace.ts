import { judgeMatch } from '../align';
import { Problem } from '../base/errors';
import type { OnProgress } from '../base/progress';
import { keptIn } from '../merge/choices';
import type { Bundle, Episode, SourceFile } from '../model/episode';
import type { InputFile } from '../model/input';
import { bySide, type Side } from '../model/pair';
import { ImportBatch } from './batch';
import { sourceOf } from './build';
import type { Unaligned } from './carry-over';
import { compose } from './compose';
import { bytesOf, type ImportFile } from './file';
import { messages } from './messages';
import { readInput } from './rebuild';

/** The file that can stand for one side of the episode. It may be in a video, or in an archive of the whole season. */
export async function replacementIn(
  inputs: InputFile[],
  episode: Episode,
  side: Side,
  onProgress?: OnProgress,
): Promise<ImportFile> {
  const { languages } = episode;
  const batch = new ImportBatch();
  await batch.add(inputs, onProgress);
  const [refusal] = batch.refused;
  const candidates = batch.files.filter(({ tracks }) => tracks.has(languages[side]));
  if (!candidates.length) throw new Problem(refusal && !batch.files.length ? refusal.cause : messages.wrongLanguage);

  let unrefuted: ImportFile | undefined;
  for (const file of candidates) {
    const offered = compose([batch.contentOf(file)], languages).tracks;
    const verdict = judgeMatch({ languages, tracks: bySide((at) => (at === side ? offered : episode.tracks)[at]) });
    if (verdict === 'same') return file;
    if (verdict === 'unknown') unrefuted ??= file;
  }
  if (!unrefuted) throw new Problem(messages.wrongEpisode);
  return unrefuted;
}

/** The episode's tracks with one side read from another file. */
export async function replaceSide(
  { episode, files }: Bundle,
  side: Side,
  file: ImportFile,
): Promise<{ next: Unaligned; file: SourceFile }> {
  const { hash, blob } = file;
  const staying = episode.sources.at(side === 0 ? -1 : 0)!;
  const both = [staying, staying].with(side, sourceOf(file));
  const sources = both[0].hash === both[1].hash ? [both[side]] : both;
  const choices = episode.choices && { ...episode.choices, kept: keptIn(episode, sources) };
  const added = { hash, bytes: await bytesOf(blob) };
  return { next: readInput({ episode, files: [...files, added] }, { sources, choices }), file: added };
}
