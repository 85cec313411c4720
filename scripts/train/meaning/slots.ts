// Gives the slots to the n-grams that the most episodes have.
import { checkByteOf, firstSlotOf, Ngrams, PROBES, slotFinder } from '../../../src/meaning/ngrams';
import type { Episode } from './pairs';

/** N-grams are counted in a table of 2 to this power, where few of them collide. */
const COUNTER_BITS = 25;
/** What an episode counts for, by the n-gram's length. A long n-gram adds less to the shorter ones inside it. */
const WORTH = [0, 12, 4, 2, 1];
const FEWEST_EPISODES = 2;

/** The check byte of each slot. */
export function assignSlots(episodes: readonly Episode[], slots: number): Uint8Array {
  const [hashes, worths, lastEpisodes] = [0, 1, 2].map(() => new Int32Array(2 ** COUNTER_BITS));
  const counters: number[] = [];
  let episode = 0;
  const ngrams = new Ngrams((hash, length) => {
    const counter = hash >>> (32 - COUNTER_BITS);
    if (lastEpisodes[counter] === episode) return 0;
    lastEpisodes[counter] = episode;
    worths[counter] += WORTH[length];
    if (!hashes[counter] && worths[counter] >= FEWEST_EPISODES * WORTH[length]) {
      hashes[counter] = hash;
      counters.push(counter);
    }
    return 0;
  });
  for (const { pairs } of episodes) {
    episode++;
    for (const texts of pairs) ngrams.read(texts[0], 0).read(texts[1], 1);
  }

  const checkBytes = new Uint8Array(slots);
  for (const counter of counters.sort((a, b) => worths[b] - worths[a])) {
    const hash = hashes[counter];
    const first = firstSlotOf(hash, slots);
    const free = checkBytes.subarray(first, first + PROBES).indexOf(0);
    if (free >= 0 && slotFinder(checkBytes)(hash) < 0) checkBytes[first + free] = checkByteOf(hash);
  }
  return checkBytes;
}
