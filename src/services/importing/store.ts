import { causeOf } from '../../base/errors';
import type { Message } from '../../base/message';
import type { OnProgress } from '../../base/progress';
import { ImportBatch } from '../../importing/batch';
import { buildEpisode, idOf } from '../../importing/build';
import { originalsAmong } from '../../importing/pairing/stored';
import type { Plan, Proposal } from '../../importing/plan';
import type { Bundle } from '../../model/episode';
import { isTouched } from '../../model/row';
import type { Library } from '../library';
import { addEpisode, findEpisode, readEpisodes } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { trashEpisodes } from '../library/trash';

/** What became of one proposed episode. */
export interface StoreResult {
  readonly id: string;
  readonly is: 'added' | 'known' | 'failed';
  readonly cause?: Message;
  /** The library has it from another release, under this id. */
  readonly isCopy?: boolean;
}

/**
 * Aligns a plan's episodes one at a time. Those that the library lacks come with their bundle.
 * `own` are the episodes that this import has added before, under another plan.
 */
export async function* alignNewEpisodes(
  library: Library,
  batch: ImportBatch,
  { episodes, languages }: Plan,
  own: readonly string[],
  onProgress: OnProgress,
): AsyncGenerator<StoreResult & { readonly proposal: Proposal; readonly bundle?: Bundle }> {
  const listings = (await listEpisodes(library)).filter(({ damaged }) => !damaged);
  const held = new Set(listings.map(({ id }) => id));
  const findOriginal = originalsAmong(
    listings.filter(({ id }) => !own.includes(id)),
    (ids) => readEpisodes(library, ids),
  );

  async function align(id: string, proposal: Proposal): Promise<StoreResult & { bundle?: Bundle }> {
    if (held.has(id)) return { id, is: own.includes(id) ? 'added' : 'known' };
    const bundle = await buildEpisode(batch, proposal, languages);
    const original = proposal.basis === 'hand' ? undefined : await findOriginal(bundle.episode);
    return original ? { id: original, is: 'known', isCopy: true } : { id, is: 'added', bundle };
  }

  for (const [index, proposal] of episodes.entries()) {
    onProgress(index, episodes.length);
    const id = await idOf(batch, proposal, languages);
    yield { proposal, ...(await align(id, proposal).catch((error) => failed(id, error))) };
  }
  onProgress(1, 1);
}

const failed = (id: string, error: unknown): StoreResult => ({ id, is: 'failed', cause: causeOf(error) });

/** Re-pairing or re-decoding after importing takes back the episodes that it undoes, unless they hold work. */
const withdraw = (library: Library, id: string): Promise<void> =>
  library.transaction(async () => {
    const episode = await findEpisode(library, id);
    if (episode && !episode.rows.some(isTouched)) await trashEpisodes(library, [id]);
  });

/** Gives one result for each of the plan's episodes. */
export async function storePlan(
  library: Library,
  batch: ImportBatch,
  plan: Plan,
  own: readonly string[],
  onProgress: OnProgress,
): Promise<StoreResult[]> {
  const results: StoreResult[] = [];
  for await (const { bundle, proposal: _, ...result } of alignNewEpisodes(library, batch, plan, own, onProgress)) {
    try {
      const isKnown = bundle && !(await addEpisode(library, bundle));
      results.push(isKnown ? { ...result, is: 'known' } : result);
    } catch (error) {
      results.push(failed(result.id, error));
    }
  }
  for (const id of own)
    if (!results.some((result) => result.id === id && result.is === 'added')) await withdraw(library, id);
  return results;
}
