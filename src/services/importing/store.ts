import { causeOf } from '../../base/errors';
import type { OnProgress } from '../../base/progress';
import type { ImportBatch, ImportPlan } from '../../importing';
import { filesOf, readSourceFiles } from '../../importing/build';
import type { Bundle, Episode } from '../../model/episode';
import { isTouched } from '../../model/row';
import { uniqueNames } from '../../model/titles';
import { replaceSources } from '../editing/replace';
import type { Library } from '../library';
import { addEpisode, findEpisode } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { trashEpisodes } from '../library/trash';
import { alignPlan, type AlignedProposal, type ImportHistory, type ImportResult } from './align';

/** Each write waits for the disk and makes every open screen read the library again, so episodes share one. */
const WRITE_INTERVAL = 1000;

const holdsWork = ({ rows, choices, pins, shifts }: Episode): boolean =>
  rows.some(isTouched) || Boolean(choices || pins?.length || shifts?.length);

/** Changing the plan after importing takes back the episodes that it undoes, unless they hold work. */
async function withdraw(library: Library, id: string, history: ImportHistory): Promise<void> {
  await library.transaction(async () => {
    const episode = await findEpisode(library, id);
    if (!episode || holdsWork(episode)) return;
    await trashEpisodes(library, [id]);
    history.added.delete(id);
    history.revived.add(id);
  });
}

/** Stores the plan's episodes as they are aligned, and sets each one's place in `results` once it is safe. */
export async function storePlan(
  library: Library,
  batch: ImportBatch,
  plan: ImportPlan,
  history: ImportHistory,
  results: (ImportResult | undefined)[],
  onProgress: OnProgress,
): Promise<void> {
  const undone = new Set(history.added);
  // An episode of an earlier plan gives its name up to the one that takes its place.
  const unique = uniqueNames((await listEpisodes(library)).filter(({ id }) => !undone.has(id)));
  let waiting: { readonly at: number; readonly bundle: Bundle }[] = [];
  let lastWrite = -Infinity;

  function record(at: number, result: ImportResult): void {
    results[at] = result;
    undone.delete(result.id);
    if (result.is === 'known') history.met.add(result.id);
    if (result.is !== 'added') return;
    history.added.add(result.id);
    history.revived.delete(result.id);
  }

  /** If a shared write fails, each episode is tried by itself. */
  async function write(items: typeof waiting): Promise<void> {
    try {
      const added = await library.transaction(() =>
        Promise.all(items.map(({ bundle }) => addEpisode(library, bundle))),
      );
      items.forEach(({ at, bundle }, index) =>
        record(at, { id: bundle.episode.id, is: added[index] ? 'added' : 'known' }),
      );
    } catch (error) {
      if (items.length > 1) for (const item of items) await write([item]);
      else record(items[0].at, { id: items[0].bundle.episode.id, is: 'failed', cause: causeOf(error) });
    }
  }

  async function take({ at, result, episode, replaces }: AlignedProposal): Promise<void> {
    if (!episode) return record(at, result);
    const files = await readSourceFiles(filesOf(batch, plan.episodes[at]));
    if (!replaces) {
      waiting.push({ at, bundle: { files, episode: { ...episode, name: unique(episode) } } });
      return;
    }
    undone.delete(replaces);
    await replaceSources(library, replaces, { episode, files });
    history.met.add(episode.id);
    record(at, { id: replaces, is: history.added.has(replaces) ? 'added' : 'known' });
  }

  try {
    for await (const aligned of alignPlan(library, batch, plan, history, onProgress)) {
      await take(aligned).catch((error) =>
        record(aligned.at, { ...aligned.result, is: 'failed', cause: causeOf(error) }),
      );
      if (!waiting.length || Date.now() - lastWrite < WRITE_INTERVAL) continue;
      await write(waiting);
      [waiting, lastWrite] = [[], Date.now()];
    }
  } finally {
    if (waiting.length) await write(waiting);
  }
  for (const id of undone) await withdraw(library, id, history);
}
