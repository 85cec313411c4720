import type { Library } from '.';
import { followRename } from '../corpus/settings';
import { updateEpisode } from './episodes';
import { listEpisodes } from './listings';

/** Renames episodes of the series `from`. Its corpus settings follow once none of it is left under that name. */
export async function renameEpisodes(
  library: Library,
  ids: readonly string[],
  from: string,
  names: { series: string; name?: string },
): Promise<void> {
  await library.transaction(async () => {
    for (const id of ids) await updateEpisode(library, id, (episode) => ({ ...episode, ...names }));
  });
  const isLeft = (await listEpisodes(library)).some(({ series, damaged }) => series === from && !damaged);
  if (!isLeft) await followRename(library, from, names.series);
}
