import { judgeMatch } from '../align';
import { Problem } from '../base/errors';
import type { OnProgress } from '../base/progress';
import type { Bundle, Episode } from '../model/episode';
import type { InputFile } from '../model/input';
import { bySide, type Side } from '../model/pair';
import { bytesOf, ImportBatch, type Surveyed } from './batch';
import { idFrom } from './build';
import { compose } from './compose';
import { messages } from './messages';
import { fileNameOf } from './names';
import { reread } from './rebuild';

/** The file that can stand for one side of the episode. It may be in a video, or in an archive of the whole season. */
export async function replacementIn(
  inputs: InputFile[],
  episode: Episode,
  side: Side,
  onProgress?: OnProgress,
): Promise<Surveyed> {
  const { languages } = episode;
  const batch = new ImportBatch();
  await batch.add(inputs, onProgress);
  const [refusal] = batch.survey.refused;
  const candidates = batch.files.filter(({ voices }) => voices.has(languages[side]));
  if (!candidates.length) throw new Problem(refusal && !batch.files.length ? refusal.cause : messages.wrongLanguage);

  let unrefuted: Surveyed | undefined;
  for (const file of candidates) {
    const offered = compose([await batch.contentOf(file)], languages).tracks;
    const verdict = judgeMatch({ languages, tracks: bySide((at) => (at === side ? offered : episode.tracks)[at]) });
    if (verdict === 'same') return file;
    if (verdict === 'unknown') unrefuted ??= file;
  }
  if (!unrefuted) throw new Problem(messages.wrongEpisode);
  return unrefuted;
}

/** The episode with one side read from another file. It takes the id that importing its new files would give. */
export async function replaceSide({ episode, files }: Bundle, side: Side, file: Surveyed): Promise<Bundle> {
  const { hash, path, encoding, blob } = file;
  const staying = side === 0 ? episode.sources.length - 1 : 0;
  const both = [episode.sources[staying], episode.sources[staying]].with(side, {
    hash,
    name: fileNameOf(path),
    encoding,
  });
  const sources = both[0].hash === both[1].hash ? [both[0]] : both;
  const kept = episode.choices?.kept
    ?.filter(({ source }) => source === staying)
    .map((event) => ({ ...event, source: Math.min(1 - side, sources.length - 1) }));
  const choices = episode.choices && { ...episode.choices, kept };
  const id = await idFrom(sources, episode.languages);
  return reread({ episode, files: [...files, { hash, bytes: await bytesOf(blob) }] }, { id, sources, choices });
}
