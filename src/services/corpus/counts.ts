import type { OnProgress } from '../../base/progress';
import type { Library } from '../library';
import { updateScan } from '../library/scan';
import { readBatches } from './batches';

/** How many pairs each episode exports by default. That takes the joint model, so it is done apart from saving. */
export const countPairs = (
  library: Library,
  ids?: readonly string[],
  onProgress?: OnProgress,
): Promise<Map<string, number>> =>
  updateScan(library, 'pairs', ids, async function* (outdated) {
    let done = 0;
    for await (const [{ id }, batch] of readBatches(library, outdated)) {
      yield [id, batch().pairs.length];
      onProgress?.(++done, outdated.length);
    }
  });
