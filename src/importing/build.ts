import { VERSION } from '../base/version';
import type { Source } from '../model/cue';
import { episodeId, type Episode, type SourceFile } from '../model/episode';
import type { Pair } from '../model/pair';
import type { ImportBatch } from './batch';
import { bytesOf, type ImportFile } from './file';
import { fileNameOf } from './names';
import type { ProposedEpisode } from './plan';

/** One bilingual file, or the left column's file and the right's. */
export const filesOf = (batch: ImportBatch, { files }: Pick<ProposedEpisode, 'files'>): ImportFile[] =>
  [...new Set(files)].map((id) => batch.files[id]);

/**
 * The same files in the same two languages make the same episode, however they are decoded. Version 1 hashed each
 * file's encoding where "utf-8" stands, so most of its episodes have the id that they would be given now.
 */
export function idFrom(files: readonly { hash: string }[], languages: Pair<string>): Promise<string> {
  const hashes = files.map(({ hash }) => hash);
  return episodeId(hashes, [...languages, ...files.map(() => 'utf-8')].join(' '));
}

export const sourceOf = ({ hash, path, encoding, origin }: ImportFile): Source => ({
  hash,
  name: fileNameOf(path),
  encoding,
  ...(origin && { origin }),
});

export const readSourceFiles = (files: readonly ImportFile[]): Promise<SourceFile[]> =>
  Promise.all(files.map(async ({ hash, blob }) => ({ hash, bytes: await bytesOf(blob) })));

/** One proposed episode, aligned. */
export async function buildEpisode(
  batch: ImportBatch,
  proposal: ProposedEpisode,
  languages: Pair<string>,
): Promise<Episode> {
  const files = filesOf(batch, proposal);
  const contents = files.map((file) => batch.packedContentOf(file));
  const aligned = await batch.pool.run('align', contents, ...(await batch.settingFor(languages, files)));
  const { series, name } = proposal;
  return {
    id: await idFrom(files, languages),
    series,
    name,
    languages,
    sources: files.map(sourceOf),
    madeWith: VERSION,
    ...aligned,
  };
}
