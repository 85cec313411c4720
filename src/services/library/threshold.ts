import type { Library } from '.';
import type { OnProgress } from '../../base/progress';
import { patchBetween } from '../../merge/region';
import { thresholdOf, withThreshold } from '../../model/threshold';
import { storeEdits } from '../journal/write';
import { readEpisode } from './episodes';

export const readThreshold = async (library: Library, id: string): Promise<number> =>
  thresholdOf((await readEpisode(library, id)).rows);

/** Sets the confidence below which these episodes' suggestions are doubtful. People's decisions stay as they are. */
export async function setThreshold(
  library: Library,
  ids: readonly string[],
  threshold: number,
  onProgress?: OnProgress,
): Promise<void> {
  for (const [done, id] of ids.entries()) {
    onProgress?.(done, ids.length);
    await storeEdits(library, async (writer) => {
      const episode = await readEpisode(library, id);
      await writer.edit(episode, patchBetween(episode, { ...episode, rows: withThreshold(episode.rows, threshold) }));
    });
  }
}
