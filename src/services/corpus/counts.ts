import type { OnProgress } from '../../base/progress';
import { pairsOf } from '../../corpus/pairs';
import type { Library } from '../library';
import { scanEpisodes } from '../library/scan';

/** How many pairs each episode exports by default. That takes the joint model, so it is done apart from saving. */
export const countPairs = (
  library: Library,
  ids?: readonly string[],
  onProgress?: OnProgress,
): Promise<Map<string, number>> =>
  scanEpisodes(library, 'pairs', ids, (episode) => pairsOf(episode).pairs.length, onProgress);
