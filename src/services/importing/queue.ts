// What a running import has still to do, kept in the library so that it can go on after the page is closed. The
// episodes' files are stored ahead of them, where they would end up anyway.
import type { OnProgress } from '../../base/progress';
import type { ImportBatch, Plan, Proposal } from '../../importing';
import { readSourceFiles } from '../../importing/build';
import type { ImportFile } from '../../importing/file';
import { messages } from '../../importing/messages';
import { bySide, type Pair } from '../../model/pair';
import type { Library } from '../library';
import { readCache, writeCache } from '../library/cache';
import { writeFiles } from '../library/episodes';

const QUEUE = 'import/queue';
const FILES_A_WRITE = 64;

type QueuedFile = Pick<ImportFile, 'path' | 'hash' | 'encoding' | 'origin'>;

interface Queue extends Pick<Plan, 'languages' | 'threshold'> {
  readonly episodes: readonly (Omit<Proposal, 'files'> & { readonly files: Pair<QueuedFile> })[];
}

export const hasQueue = (library: Library): Promise<boolean> => library.cache.has(QUEUE);

export async function saveQueue(
  library: Library,
  batch: ImportBatch,
  { languages, threshold, episodes }: Plan,
  signal: AbortSignal,
): Promise<void> {
  const describe = ({ path, hash, encoding, origin }: ImportFile): QueuedFile => ({ path, hash, encoding, origin });
  const queued = episodes.map((own) => ({ ...own, files: bySide((side) => describe(batch.files[own.files[side]])) }));
  const files = [...new Set(episodes.flatMap((own) => own.files))].map((id) => batch.files[id]);
  await clearQueue(library, new Set(files.map(({ hash }) => hash)));
  await writeCache(library, QUEUE, { languages, threshold, episodes: queued } satisfies Queue);
  const held = new Set(await library.files.keys());
  const missing = files.filter(({ hash }) => !held.has(hash));
  for (let from = 0; from < missing.length && !signal.aborted; from += FILES_A_WRITE) {
    const read = await readSourceFiles(missing.slice(from, from + FILES_A_WRITE));
    await library.transaction(() => writeFiles(library, read));
  }
}

/** Reads the files of the episodes that are still to be stored into an empty batch, and gives their plan. */
export async function loadQueue(
  library: Library,
  batch: ImportBatch,
  onProgress: OnProgress,
): Promise<Plan | undefined> {
  const queue = await readCache<Queue>(library, QUEUE);
  if (!queue) return undefined;
  const done = new Set((await listAll(library)).map(({ hashes }) => hashes.toSorted().join()));
  const left = queue.episodes.filter(
    ({ files }) => !done.has([...new Set(files.map(({ hash }) => hash))].sort().join()),
  );

  const inputs = [];
  for (const { hash, ...file } of new Map(left.flatMap(({ files }) => files).map((own) => [own.hash, own])).values()) {
    const stored = await library.files.get(hash);
    if (stored) inputs.push({ ...file, blob: new Blob([stored.bytes]) });
    else batch.refused.push({ path: file.path, cause: messages.notKept });
  }
  await batch.add(inputs, onProgress);
  const ids = new Map(batch.files.map(({ hash, id }) => [hash, id]));
  const episodes = left
    .filter(({ files }) => files.every(({ hash }) => ids.has(hash)))
    .map((own) => ({ ...own, files: bySide((side) => ids.get(own.files[side].hash)!) }));
  return { ...queue, episodes, leftovers: [] };
}

const listAll = async (library: Library) => [...(await library.listings.values()), ...(await library.trash.values())];

/** Forgets the queue, and deletes those of its files that no episode has come to use, but for `kept`. */
export const clearQueue = (library: Library, kept: ReadonlySet<string> = new Set()): Promise<void> =>
  library.transaction(async () => {
    const queue = await readCache<Queue>(library, QUEUE);
    if (!queue) return;
    const used = new Set([...kept, ...(await listAll(library)).flatMap(({ hashes }) => hashes)]);
    const unused = queue.episodes.flatMap(({ files }) => files).filter(({ hash }) => !used.has(hash));
    await Promise.all(unused.map(({ hash }) => library.files.delete(hash)));
    await writeCache(library, QUEUE, undefined);
  });
