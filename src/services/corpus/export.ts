import type { OnProgress } from '../../base/progress';
import { exportEpisodes, type Exported, type ExportOptions } from '../../corpus/export';
import type { Sink } from '../../formats/training/writer';
import type { Episode } from '../../model/episode';
import type { Library } from '../library';
import { readEpisodes } from '../library/episodes';

export interface ExportRequest extends ExportOptions {
  readonly ids: readonly string[];
  /** The episode as the editor has it. Export must still work when saving does not. */
  readonly open?: Episode;
}

async function* readRequested(
  library: Library,
  { ids, open }: ExportRequest,
  onProgress: OnProgress,
): AsyncGenerator<Episode> {
  if (open && ids.length === 1 && ids[0] === open.id) return yield open;
  let done = 0;
  for await (const episode of readEpisodes(library, ids)) {
    yield episode.id === open?.id ? open : episode;
    onProgress(++done, ids.length);
  }
}

export const exportPairs = (
  library: Library,
  request: ExportRequest,
  sink: Sink,
  onProgress: OnProgress,
): Promise<Exported> => exportEpisodes(readRequested(library, request, onProgress), request, sink);
