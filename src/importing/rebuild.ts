import { extract } from '../extract';
import type { Choices } from '../model/cue';
import type { Bundle } from '../model/episode';
import type { Side } from '../model/pair';
import { Problem } from '../model/phrase';
import { idFrom } from './build';
import { carryOver, type Unaligned } from './carry-over';
import { compose } from './compose';
import { bytesOf, type Surveyed } from './heap';
import { fileNameOf } from './names';
import { words } from './phrases';

function reread({ episode, files }: Bundle, changes: Partial<Unaligned>): Bundle {
  const next = { ...episode, ...changes };
  const used = next.sources.map(({ hash, name }) => {
    const file = files.find((stored) => stored.hash === hash);
    if (!file) throw new Problem(words.sourceMissing(name));
    return file;
  });
  const contents = next.sources.map(({ name, encoding }, source) =>
    extract(name, used[source].bytes, { encoding, choices: next.choices, source }),
  );
  return { episode: carryOver(episode, { ...next, ...compose(contents, next.languages) }), files: used };
}

/** The same episode, extracted again under the annotator's choices. */
export const rebuild = (bundle: Bundle, choices: Choices): Bundle => reread(bundle, { choices });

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
    .map(({ event }) => ({ event, source: Math.min(1 - side, sources.length - 1) }));
  const choices = episode.choices && { ...episode.choices, kept };
  const id = await idFrom(sources, episode.languages);
  return reread({ episode, files: [...files, { hash, bytes: await bytesOf(blob) }] }, { id, sources, choices });
}
