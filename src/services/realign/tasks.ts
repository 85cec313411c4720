import { packEpisode, type EpisodeRecord } from '../../formats/record/pack';
import { fingerprintOf } from '../../importing/input-patch';
import { reread } from '../../importing/rebuild';
import type { Learned } from '../../learning';
import { loadMeaning } from '../../meaning';
import type { Bundle } from '../../model/episode';
import { compareEpisodes, type Comparison } from './compare';

/** Reads and aligns one episode again, around the work in it. It touches no library, so any thread can run it. */
async function realignBundle(
  bundle: Bundle,
  known?: Learned,
): Promise<{ record?: EpisodeRecord; comparison: Comparison }> {
  await loadMeaning(bundle.episode.languages);
  const { episode } = reread(bundle, {}, known);
  const isSame = fingerprintOf(episode) === fingerprintOf(bundle.episode);
  return { record: isSame ? undefined : packEpisode(episode), comparison: compareEpisodes(bundle.episode, episode) };
}

export const realignTasks = { realignBundle };
