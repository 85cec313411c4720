import type { OnProgress } from '../../base/progress';
import type { Random } from '../../base/random';
import { batchOf, oriented, type Batch } from '../../corpus/batch';
import { sizeOf, stillCounts, type SpotCheck } from '../../corpus/quality';
import { indexesOf, titleOf } from '../../formats/training/lines';
import { bookmarkKey, bookmarkRows } from '../../model/bookmark';
import { labels } from '../../editing/messages';
import { newEntry } from '../../model/history';
import type { Pair } from '../../model/pair';
import type { Signature } from '../../model/row';
import { applyBulk } from '../bulk';
import type { ListedPair } from '../bulk/locate';
import { countPairs } from '../corpus/counts';
import { entriesIn } from '../journal/records';
import { replayEntry } from '../journal/replay';
import { storeEdits } from '../journal/write';
import type { Library } from '../library';
import { findSoundEpisode } from '../library/episodes';
import { readPool, readSpotChecks, SPOT_CHECK } from './shares';

export interface Drawn extends ListedPair {
  readonly key: string;
  readonly id: string;
  readonly row: number;
  readonly episode: string;
  readonly languages: Pair<string>;
  readonly before?: Pair<string>;
  readonly after?: Pair<string>;
  readonly check: Omit<SpotCheck, 'isGood'>;
}

export interface Draw {
  readonly languages: Pair<string>;
  /** The scope: a series' name or an episode's id. With neither, it is the whole corpus. */
  readonly series?: string;
  readonly episode?: string;
  readonly count: number;
}

const SCOPE = 'spot-check';

/** The numbers below `count` in a random order, at no cost for those that are not asked for. */
function* inRandomOrder(count: number, random: Random): Generator<number> {
  const moved = new Map<number, number>();
  for (let last = count - 1; last >= 0; last--) {
    const chosen = Math.floor(random() * (last + 1));
    yield moved.get(chosen) ?? chosen;
    moved.set(chosen, moved.get(last) ?? last);
  }
}

/** Every exported sentence is as likely as any other, checked or not, but for songs and those already spot-checked. */
export async function drawSpotChecks(
  library: Library,
  { languages, series, episode: only, count }: Draw,
  onProgress?: OnProgress,
  random: Random = Math.random,
): Promise<Drawn[]> {
  const pool = await readPool(library, languages);
  const wanted = pool
    .filter((each) => (only ?? each.id) === each.id && (series ?? each.series) === each.series)
    .map(({ id }) => id);
  let total = 0;
  const starts = Array.from(await countPairs(library, wanted, onProgress), ([id, pairs]) => {
    total += pairs;
    return { id, start: total - pairs };
  });

  const judged = await readSpotChecks(library);
  const drawn: Drawn[] = [];
  let batch: Batch | undefined;
  for (const number of inRandomOrder(total, random)) {
    const { id, start } = starts.findLast((each) => each.start <= number)!;
    if (batch?.id !== id) {
      const read = await findSoundEpisode(library, id);
      batch = read && oriented(batchOf(read, {}), languages);
    }
    if (!batch?.episode) continue;
    const { episode, pairs } = batch;
    const at = number - start;
    if (!pairs[at] || pairs[at].kind === 'lyric') continue;
    const { row, texts } = pairs[at];
    const check = {
      id,
      madeWith: episode.madeWith,
      seriesSize: only ? undefined : sizeOf(pool.filter((other) => other.series === episode.series)),
      corpusSize: !only && series === undefined ? sizeOf(pool) : undefined,
    };
    const key = bookmarkKey(bookmarkRows(episode, [row]));
    // One whose check has lapsed may be drawn again.
    const former = judged.get(key);
    if (former && stillCounts(former, check)) continue;
    const bookmark = bookmarkRows(episode, indexesOf(pairs[at]));
    const [before, after] = [pairs[at - 1]?.texts, pairs[at + 1]?.texts];
    if (
      drawn.push({ key, id, row, bookmark, texts, episode: titleOf(episode), languages, before, after, check }) ===
      count
    )
      break;
  }
  return drawn;
}

/** A good pair is confirmed. A bad one is called wrong, which keeps it out of exports and heads the queue of doubts. */
export const judgeSpotCheck = (library: Library, drawn: Drawn, isGood: boolean, signature: Signature): Promise<void> =>
  library.transaction(async () => {
    const action = { is: isGood ? 'confirm' : 'doubt' } as const;
    const entry = newEntry(labels[action.is], SCOPE);
    await applyBulk(library, { pairs: [drawn], action, signature, languages: drawn.languages }, undefined, entry);
    await storeEdits(library, (writer) =>
      writer.set(entry, SPOT_CHECK + drawn.key, { ...drawn.check, isGood } satisfies SpotCheck),
    );
  });

export async function takeBackSpotCheck(library: Library, { key }: Drawn): Promise<void> {
  const entry = (await entriesIn(library, SCOPE, 'undo')).findLast(({ settings }) => SPOT_CHECK + key in settings);
  if (entry) await replayEntry(library, entry.key, 'undo');
}
