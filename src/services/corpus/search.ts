import { languagePairOf, oriented } from '../../corpus/batch';
import { hitsIn, MOST_HITS, patternOf, sieveFor, type Hit } from '../../corpus/search';
import { SetMembers } from '../../corpus/sets/members';
import type { Pair } from '../../model/pair';
import type { Library } from '../library';
import { readBatches } from './batches';
import { readChoices } from './choices';
import { readFrozenSets } from './settings';

export interface SearchRequest {
  readonly languages: Pair<string>;
  readonly ids: readonly string[];
  readonly query: string;
}

/** The page draws the hits anew each time that it is told of more. */
const TELL_EVERY = 250;

/**
 * Searches the sentences, or the rows, that a build reads.
 * `take` gets the hits as they come, the first at once, with the counts of hits and of episodes so far.
 */
export async function searchPairs(
  library: Library,
  { languages, ids, query }: SearchRequest,
  take: (hits: Hit[], count: number, done: number) => unknown,
): Promise<void> {
  const [pattern, mayHaveHits] = [patternOf(query), sieveFor(query)];
  const { unit } = await readChoices(library, languagePairOf(languages));
  const frozen = await readFrozenSets(library, languagePairOf(languages));
  const members = frozen && new SetMembers(frozen);
  const waiting: Hit[] = [];
  let [count, done, toldAt] = [0, 0, performance.now()];
  for await (const [episode, batch] of readBatches(library, ids, { doubtful: true, unit })) {
    const before = count;
    if (mayHaveHits(episode)) {
      for (const hit of hitsIn(oriented(batch(), languages), pattern, members))
        if (++count <= MOST_HITS) waiting.push(hit());
    }
    done++;
    if (performance.now() - toldAt < TELL_EVERY && (before || !count)) continue;
    toldAt = performance.now();
    take(waiting.splice(0), count, done);
  }
  await take(waiting, count, done);
}
