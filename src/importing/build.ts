import { alignTracks } from '../align';
import { episodeId } from '../model/episode';
import type { Bundle } from '../model/episode';
import type { Pair } from '../model/pair';
import { bytesOf, type ImportBatch, type Surveyed } from './batch';
import { compose } from './compose';
import { fileNameOf } from './names';
import type { Proposal } from './plan';

const filesOf = (batch: ImportBatch, { files }: Proposal): Surveyed[] =>
  [...new Set(files)].map((id) => batch.files[id]);

/** Files that are read in other languages or encodings make another episode. */
export function idFrom(
  files: readonly { hash: string; encoding?: string }[],
  languages: Pair<string>,
): Promise<string> {
  const hashes = files.map(({ hash }) => hash);
  return episodeId(hashes, [...languages, ...files.map(({ encoding }) => encoding)].join(' '));
}

/** Known before aligning, so that an episode which is already stored costs nothing. */
export const idOf = (batch: ImportBatch, proposal: Proposal, languages: Pair<string>): Promise<string> =>
  idFrom(filesOf(batch, proposal), languages);

/** One proposed episode, aligned and ready to store. */
export async function buildEpisode(batch: ImportBatch, proposal: Proposal, languages: Pair<string>): Promise<Bundle> {
  const files = filesOf(batch, proposal);
  const { tracks, aside } = compose(await Promise.all(files.map((file) => batch.contentOf(file))), languages);
  const { rows, clock } = alignTracks({ tracks, ...(await batch.settingFor(languages, files)) });
  const { series, name } = proposal;
  const sources = files.map(({ hash, path, encoding }) => ({ hash, name: fileNameOf(path), encoding }));
  return {
    episode: {
      id: await idFrom(files, languages),
      series,
      name,
      languages,
      sources,
      tracks,
      aside,
      clock,
      rows,
    },
    files: await Promise.all(files.map(async ({ hash, blob }) => ({ hash, bytes: await bytesOf(blob) }))),
  };
}
