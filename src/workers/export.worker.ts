import type { OnProgress } from '../base/progress';
import { exportEpisodes, type Exported, type ExportOptions } from '../corpus/export';
import type { Episode } from '../model/episode';
import { readEpisodes } from '../storage/episodes';
import { BlobFile } from './blobs';
import { expose, throttled } from './expose';

export interface ExportRequest extends ExportOptions {
  readonly ids: readonly string[];
  /** The episode as the editor has it. Export must still work when saving does not. */
  readonly open?: Episode;
}

async function* episodesOf({ ids, open }: ExportRequest, onProgress: OnProgress): AsyncGenerator<Episode> {
  if (open && ids.length === 1 && ids[0] === open.id) return yield open;
  let done = 0;
  for await (const episode of readEpisodes(ids)) {
    yield episode.id === open?.id ? open : episode;
    onProgress(++done, ids.length);
  }
}

const api = {
  async exportPairs(request: ExportRequest, onProgress: OnProgress): Promise<Exported & { file: Blob }> {
    const file = new BlobFile('');
    const exported = await exportEpisodes(episodesOf(request, throttled(onProgress)), request, file.write);
    return { ...exported, file: file.close() };
  },
};

export type ExportWorker = typeof api;

expose(api);
