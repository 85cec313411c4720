import { alignTracks } from '../align';
import { episodeId } from '../model/digest';
import type { Bundle } from '../model/episode';
import type { Pair } from '../model/pair';
import { compose } from './compose';
import { bytesOf, type Heap, type Surveyed } from './heap';
import { fileNameOf } from './names';
import type { Proposal } from './plan';

const filesOf = (heap: Heap, { files }: Proposal): Surveyed[] => [...new Set(files)].map((id) => heap.files[id]);

/** Known before aligning, so that an episode which is already stored costs nothing. */
export function idOf(heap: Heap, proposal: Proposal, languages: Pair<string>): Promise<string> {
  const files = filesOf(heap, proposal);
  const readAs = files.map(({ redecoded, encoding }) => (redecoded ? encoding : ''));
  return episodeId(
    files.map(({ hash }) => hash),
    [...languages, ...readAs].join(' ').trim(),
  );
}

/** One proposed episode, aligned and ready to store. */
export async function bundleOf(heap: Heap, proposal: Proposal, languages: Pair<string>): Promise<Bundle> {
  const files = filesOf(heap, proposal);
  const { tracks, aside } = compose(await Promise.all(files.map((file) => heap.contentOf(file))), languages);
  const { rows, clock } = alignTracks({ tracks, languages });
  const { series, name } = proposal;
  const sources = files.map(({ hash, path, encoding }) => ({ hash, name: fileNameOf(path), encoding }));
  return {
    episode: {
      id: await idOf(heap, proposal, languages),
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
