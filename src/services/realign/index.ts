// Brings stored episodes up to date with this version's readers and aligner, in two steps: a proposal, which changes
// nothing, and its application.
import { causeOf } from '../../base/errors';
import type { Message } from '../../base/message';
import { inOrder, Pool, shared, type Threads } from '../../base/pool';
import type { OnProgress } from '../../base/progress';
import { labels } from '../../editing/messages';
import type { EpisodeRecord } from '../../formats/record/pack';
import { unpackEpisode } from '../../formats/record/unpack';
import { titleOf } from '../../formats/training/lines';
import { newEntry, type Entry } from '../../model/history';
import { bySide, type Pair } from '../../model/pair';
import { storeInput } from '../editing/input';
import { replayLatest, type Replayed } from '../journal/replay';
import { storeEdits } from '../journal/write';
import { learnedForEpisode, teacherFor } from '../learning/teacher';
import type { Library, Listing } from '../library';
import { readCache } from '../library/cache';
import { readBundle, readEpisode } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import type { Comparison } from './compare';
import { clearProposed, PROPOSED, REALIGNING } from './keys';
import { realignTasks } from './tasks';

export interface EpisodeChange extends Comparison, Pick<Listing, 'id' | 'languages'> {
  readonly title: string;
}

export interface Realignment {
  readonly changes: readonly EpisodeChange[];
  readonly total: Omit<Comparison, 'examples'>;
  /** Imported tables, which have no source files and were never aligned. */
  readonly tables: number;
  readonly failed: readonly { readonly title: string; readonly cause: Message }[];
}

interface Proposed {
  /** Absent if the episode would stay as it is. */
  readonly record?: EpisodeRecord;
  /** Of the stored episode that it was made from. */
  readonly revision: number;
}

/** Fewer episodes are done before a thread has started. */
const WORTH_THREADS = 8;
/** Episodes stored in one transaction, which the editor has to wait for. */
const BATCH = 16;

const createPool = (threads?: Threads) => new Pool(async () => realignTasks, threads);

async function propose(
  library: Library,
  { id, revision }: Listing,
  teacher = teacherFor(library),
  pool = createPool(),
): Promise<Comparison> {
  const bundle = await readBundle(library, id);
  const known = shared(await learnedForEpisode(teacher, bundle.episode));
  const { record, comparison } = await pool.run('realignBundle', bundle, known);
  await library.cache.put(PROPOSED + id, { record, revision } satisfies Proposed);
  return comparison;
}

/** For some episodes or, without `ids`, the whole library. */
export async function proposeRealigning(
  library: Library,
  ids: readonly string[] | undefined,
  onProgress: OnProgress,
  threads?: Threads,
  teacher = teacherFor(library),
): Promise<Realignment> {
  await clearProposed(library);
  const wanted = ids && new Set(ids);
  const listings = (await listEpisodes(library)).filter(({ id }) => !wanted || wanted.has(id));
  const files = new Set(await library.files.keys());
  const aligned = listings.filter(({ hashes }) => hashes.some((hash) => files.has(hash)));
  const changes: EpisodeChange[] = [];
  const failed = [];
  const pool = createPool(threads);
  if (aligned.length >= WORTH_THREADS) pool.spread();
  async function attempt(listing: Listing): Promise<EpisodeChange | Realignment['failed'][number]> {
    const [{ id, languages }, title] = [listing, titleOf(listing)];
    try {
      return { id, languages, title, ...(await propose(library, listing, teacher, pool)) };
    } catch (error) {
      return { title, cause: causeOf(error) };
    }
  }
  for await (const result of inOrder(pool, aligned, attempt)) {
    if ('cause' in result) failed.push(result);
    else changes.push(result);
    onProgress(changes.length + failed.length, aligned.length);
  }
  pool.stop();
  const sum = (field: keyof Realignment['total']): Pair<number> =>
    bySide((side) => changes.reduce((total, change) => total + change[field][side], 0));
  const total = { pairs: sum('pairs'), doubts: sum('doubts'), differing: sum('differing') };
  return { changes, total, tables: listings.length - aligned.length, failed };
}

/** Stores the proposals for some episodes. Gives the listings of those that have been written to since, and need another. */
const storeProposed = (library: Library, ids: readonly string[], entry: Entry): Promise<Listing[]> =>
  storeEdits(library, async (writer) => {
    const stale: Listing[] = [];
    for (const id of ids) {
      const [listing, proposed] = await Promise.all([
        library.listings.get(id),
        readCache<Proposed>(library, PROPOSED + id),
      ]);
      if (listing && listing.revision !== proposed?.revision) stale.push(listing);
      else if (listing && proposed?.record) {
        await storeInput(writer, await readEpisode(library, id), unpackEpisode(proposed.record), entry);
      }
      await library.cache.delete(PROPOSED + id);
    }
    return stale;
  });

/** One entry of the journal, which grows as episodes are stored, so that an interrupted run can be undone too. */
export async function applyRealigning(library: Library, ids: readonly string[], onProgress: OnProgress): Promise<void> {
  const entry = newEntry(labels.realign, REALIGNING);
  for (let from = 0; from < ids.length; from += BATCH) {
    onProgress(from, ids.length);
    let waiting = ids.slice(from, from + BATCH);
    while (waiting.length) {
      const stale = await storeProposed(library, waiting, entry);
      for (const listing of stale) await propose(library, listing);
      waiting = stale.map(({ id }) => id);
    }
  }
}

export const undoRealigning = (library: Library, onProgress: OnProgress): Promise<Replayed> =>
  replayLatest(library, REALIGNING, 'undo', onProgress);
