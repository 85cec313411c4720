import type { Threads } from '../../base/pool';
import { stage, type OnProgress } from '../../base/progress';
import { mixed, textKey } from '../../corpus/keys';
import { indexesOf } from '../../formats/training/lines';
import { bookmarkRows, packBookmark } from '../../model/bookmark';
import type { Pair } from '../../model/pair';
import { newRound, type Setup } from '../../review/drawing/create';
import { passes, Sample } from '../../review/drawing/sample';
import { MOST_ITEMS, unitOf, type Population, type Item } from '../../review/round/round';
import { readBatches } from '../corpus/batches';
import type { Library } from '../library';
import { listEpisodes } from '../library/listings';
import { noteUntouched } from './findings';
import { mergeRoundParts } from './parts';
import { heldOut } from './sets';

/** Mixed once more than the test set's ranks, or the same seed would draw the same pairs. */
const rankOf = ({ source, target }: Item, seed: number): number =>
  mixed(mixed(mixed(textKey(source), textKey(target)), seed), seed);

/** `languages` is source, then target, whichever side of its episodes each is on. */
export async function drawFromCorpus(
  library: Library,
  setup: Setup,
  languages: Pair<string>,
  filter: Population,
  onProgress?: OnProgress,
  threads?: Threads,
): Promise<string> {
  const stages = filter.spareSets ? 2 : 1;
  const isHeldOut = filter.spareSets
    ? await heldOut(library, languages, stage(onProgress, 0, stages), threads)
    : () => false;
  const listings = await listEpisodes(library);
  const episodes = listings
    .filter((summary) => languages.every((code) => summary.languages.includes(code)))
    .filter(({ series }) => filter.series === undefined || series === filter.series);

  // One more than a round holds, so that too many are refused and not cut short unsaid.
  const sample = new Sample(Math.min(setup.size, MOST_ITEMS + 1));
  let [population, done] = [0, 0];
  const ids = episodes.map(({ id }) => id);
  const options = { doubtful: filter.pairs === 'all', unit: unitOf(filter) };
  for await (const [episode, batch] of readBatches(library, ids, options)) {
    const side = episode.languages.indexOf(languages[0]);
    const directed = (texts: Pair<string>): Item => ({ source: texts[side], target: texts[1 - side] });
    const { pairs } = batch();
    const items = pairs.map(({ texts }) => directed(texts));
    for (const [at, pair] of pairs.entries()) {
      const item = items[at];
      if ((filter.pairs === 'checked' && !pair.checked) || !passes(item, filter)) continue;
      if (isHeldOut(item) || pair.parts?.map(directed).some(isHeldOut)) continue;
      population++;
      const context = { before: items[at - 1], after: items[at + 1] };
      const bookmark = (): string => packBookmark(bookmarkRows(episode, indexesOf(pair)));
      sample.offer(
        { source: item.source, target: item.target, context },
        episode.id,
        bookmark,
        rankOf(item, setup.seed),
      );
    }
    stage(onProgress, stages - 1, stages)(++done, episodes.length);
  }
  const { id, parts } = newRound(setup, { languages, items: sample.items(), population, filter });
  await mergeRoundParts(library, parts);
  // An equivalent may be there already, which the first tally will find.
  if (setup.workflow !== 'equivalence') await noteUntouched(library, id, listings);
  return id;
}
