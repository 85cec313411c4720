import { judgeMatch } from '../align';
import type { Bundle, Episode } from '../model/episode';
import type { InputFile } from '../model/input';
import { bySide, type Side } from '../model/pair';
import { Problem } from '../model/phrase';
import type { Report } from '../model/progress';
import { idFrom } from './build';
import { compose } from './compose';
import { bytesOf, Heap, type Surveyed } from './heap';
import { fileNameOf } from './names';
import { words } from './phrases';
import { reread } from './rebuild';

/** The file that can stand for one side of the episode. It may be in a video, or in an archive of the whole season. */
export async function replacementIn(
  inputs: InputFile[],
  episode: Episode,
  side: Side,
  report?: Report,
): Promise<Surveyed> {
  const { languages } = episode;
  const heap = new Heap();
  await heap.add(inputs, report);
  const [refusal] = heap.survey.refused;
  const candidates = heap.files.filter(({ voices }) => voices.has(languages[side]));
  if (!candidates.length) throw new Problem(refusal && !heap.files.length ? refusal.cause : words.wrongLanguage);

  let unrefuted: Surveyed | undefined;
  for (const file of candidates) {
    const offered = compose([await heap.contentOf(file)], languages).tracks;
    const verdict = judgeMatch({ languages, tracks: bySide((at) => (at === side ? offered : episode.tracks)[at]) });
    if (verdict === 'same') return file;
    if (verdict === 'unknown') unrefuted ??= file;
  }
  if (!unrefuted) throw new Problem(words.wrongEpisode);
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
