import type { Threads } from '../../base/pool';
import type { OnProgress } from '../../base/progress';
import { exportEpisodes, type Exported, type ExportOptions } from '../../corpus/export';
import type { Sink } from '../../formats/training/writer';
import type { Episode } from '../../model/episode';
import type { Pair } from '../../model/pair';
import { teacherFor } from '../learning/teacher';
import type { Library } from '../library';
import { readEpisodes } from '../library/episodes';

export interface ExportRequest extends ExportOptions {
  readonly ids: readonly string[];
  /** Episodes as the screen has them. Export must still work when saving does not. */
  readonly unsaved?: readonly Episode[];
}

async function* readRequested(
  library: Library,
  { ids, unsaved = [] }: ExportRequest,
  onProgress: OnProgress,
): AsyncGenerator<Episode> {
  const copies = new Map(unsaved.map((episode) => [episode.id, episode]));
  // The database may be what is at fault.
  if (ids.every((id) => copies.has(id))) return yield* ids.map((id) => copies.get(id)!);
  let done = 0;
  for await (const episode of readEpisodes(library, ids)) {
    yield copies.get(episode.id) ?? episode;
    onProgress(++done, ids.length);
  }
}

/** A glossary that cannot be read is done without, since the database may be what is at fault. */
export function exportPairs(
  library: Library,
  request: ExportRequest,
  sink: Sink,
  onProgress: OnProgress,
  threads?: Threads,
): Promise<Exported> {
  const { given } = teacherFor(library);
  const teacher = { given: (languages: Pair<string>) => given(languages).catch(() => undefined) };
  return exportEpisodes(readRequested(library, request, onProgress), request, sink, { threads, teacher });
}
