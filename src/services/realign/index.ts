// Brings stored episodes up to date with this version's readers and aligner, in two steps: a proposal, which changes
// nothing, and its application.
import { causeOf } from '../../base/errors';
import type { Message } from '../../base/message';
import { inOrder, Pool, type Threads } from '../../base/pool';
import type { OnProgress } from '../../base/progress';
import type { EpisodeRecord } from '../../formats/record/pack';
import { unpackEpisode } from '../../formats/record/unpack';
import { titleOf } from '../../formats/training/lines';
import { bySide, type Pair } from '../../model/pair';
import type { Library, Listing } from '../library';
import { readCache } from '../library/cache';
import { readBundle, readEpisode, writeEpisode } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import type { Comparison } from './compare';
import { clearEpisodes, FORMER, PROPOSED } from './keys';
import { realignTasks } from './tasks';
import { keepFormer } from './undo';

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
  readonly record: EpisodeRecord;
  /** Of the stored episode that it was made from. */
  readonly revision: number;
}

/** Fewer episodes are done before a thread has started. */
const WORTH_THREADS = 8;

const createPool = (threads?: Threads) => new Pool(async () => realignTasks, threads);

async function propose(library: Library, { id, revision }: Listing, pool = createPool()): Promise<Comparison> {
  const { record, comparison } = await pool.run('realignBundle', await readBundle(library, id));
  await library.cache.put(PROPOSED + id, { record, revision } satisfies Proposed);
  return comparison;
}

/** For some episodes or, without `ids`, the whole library. */
export async function proposeRealigning(
  library: Library,
  ids: readonly string[] | undefined,
  onProgress: OnProgress,
  threads?: Threads,
): Promise<Realignment> {
  await clearEpisodes(library, PROPOSED);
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
      return { id, languages, title, ...(await propose(library, listing, pool)) };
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

/** Stores the proposal for an episode, unless the episode has been written to since it was made. */
const storeProposed = (library: Library, id: string): Promise<boolean> =>
  library.transaction(async () => {
    const proposed = await readCache<Proposed>(library, PROPOSED + id);
    if (!proposed || proposed.revision !== (await library.listings.get(id))?.revision) return false;
    const stored = await readEpisode(library, id);
    await keepFormer(library, stored, await writeEpisode(library, unpackEpisode(proposed.record), stored));
    await library.cache.delete(PROPOSED + id);
    return true;
  });

/** Each episode is stored whole or not at all, and can be taken back. Gives the number stored. */
export async function applyRealigning(
  library: Library,
  ids: readonly string[],
  onProgress: OnProgress,
): Promise<number> {
  await clearEpisodes(library, FORMER);
  let applied = 0;
  for (const [index, id] of ids.entries()) {
    onProgress(index, ids.length);
    let listing = await library.listings.get(id);
    while (listing && !(await storeProposed(library, id))) {
      listing = await library.listings.get(id);
      if (listing) await propose(library, listing);
    }
    if (listing) applied++;
  }
  return applied;
}
