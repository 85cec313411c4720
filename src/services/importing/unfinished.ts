// What each unfinished import has still to do, kept in the library so that it can go on after the page is closed.
// The episodes' files are stored ahead of them, where they would end up anyway.
import type { OnProgress } from '../../base/progress';
import type { ImportBatch, ImportPlan, Leftover, ProposedEpisode } from '../../importing';
import { readSourceFiles } from '../../importing/build';
import type { ImportFile } from '../../importing/file';
import { messages } from '../../importing/messages';
import { isWithheld, outlinePlan } from '../../importing/outline';
import { bySide, type Pair } from '../../model/pair';
import type { Library, Listing } from '../library';
import { readLocal, writeLocal } from '../library/local';
import { writeFiles } from '../library/episodes';

const QUEUES = 'import/queues';
const FILES_A_WRITE = 64;

type QueuedFile = Pick<ImportFile, 'path' | 'hash' | 'encoding' | 'origin'>;

type QueuedEpisode = Omit<ProposedEpisode, 'files' | 'otherOriginal'> & { readonly files: Pair<QueuedFile> };

interface QueuedLeftover extends Pick<Leftover, 'why'> {
  readonly file: QueuedFile;
  readonly other?: QueuedFile;
}

interface Queue extends Pick<ImportPlan, 'languages' | 'threshold'> {
  readonly id: string;
  readonly episodes: readonly QueuedEpisode[];
  /** The series with something to decide. They come back whole, since a decision may pair any of their files. */
  readonly undecided?: readonly string[];
  readonly leftovers?: readonly QueuedLeftover[];
}

export const hasUnfinished = (library: Library): Promise<boolean> => library.local.has(QUEUES);

/** The latest last. */
const readQueues = async (library: Library): Promise<Queue[]> => (await readLocal<Queue[]>(library, QUEUES)) ?? [];

/** Other imports' queues stay, less the episodes whose files this one has been given again. */
export async function saveUnfinished(
  library: Library,
  id: string,
  batch: ImportBatch,
  plan: ImportPlan,
  signal: AbortSignal,
): Promise<void> {
  const { languages, threshold, episodes } = plan;
  const describe = ({ path, hash, encoding, origin }: ImportFile): QueuedFile => ({ path, hash, encoding, origin });
  const queued = episodes.map(({ otherOriginal: _, ...own }) => ({
    ...own,
    files: bySide((side) => describe(batch.files[own.files[side]])),
  }));
  const open = outlinePlan(batch.files, plan).filter(({ items }) => items.some((item) => item.needsDecision));
  const unused = open.flatMap(({ items }) =>
    items.flatMap((item) => ('leftover' in item && !isWithheld(item) ? item.leftover : [])),
  );
  const leftovers = unused.map(({ why, file, other }) => ({
    why,
    file: describe(batch.files[file]),
    other: other === undefined ? undefined : describe(batch.files[other]),
  }));
  const own = { id, languages, threshold, episodes: queued, undecided: open.map(({ series }) => series), leftovers };
  const needed = new Set(hashesIn([own]));
  const files = batch.files.filter(({ hash }) => needed.delete(hash));
  const given = new Set(batch.files.map(({ hash }) => hash));
  await changeQueues(library, (queues, isLeft) => {
    const isElsewhere = (episode: QueuedEpisode) => !episode.files.every(({ hash }) => given.has(hash));
    const others = queues
      .filter((queue) => queue.id !== id)
      .map((queue) => ({ ...queue, episodes: queue.episodes.filter(isElsewhere) }));
    return [...others.filter((queue) => queue.episodes.some(isLeft)), own];
  });
  const held = new Set(await library.files.keys());
  const missing = files.filter(({ hash }) => !held.has(hash));
  for (let from = 0; from < missing.length && !signal.aborted; from += FILES_A_WRITE) {
    const read = await readSourceFiles(missing.slice(from, from + FILES_A_WRITE));
    await library.transaction(() => writeFiles(library, read));
  }
}

/** Reads the files of the latest queue's remaining episodes into an empty batch, and gives their plan. */
export async function loadUnfinished(
  library: Library,
  batch: ImportBatch,
  onProgress: OnProgress,
): Promise<{ id: string; plan: ImportPlan } | undefined> {
  const queue = (await readQueues(library)).at(-1);
  if (!queue) return undefined;
  const { id, languages, threshold, undecided = [], leftovers: unused = [] } = queue;
  const isLeft = notAmong(await listAll(library));
  const left = queue.episodes.filter((own) => isLeft(own) || undecided.includes(own.series));

  const inputs = [];
  for (const { hash, ...file } of new Map(
    filesIn({ ...queue, episodes: left }).map((own) => [own.hash, own]),
  ).values()) {
    const stored = await library.files.get(hash);
    if (stored) inputs.push({ ...file, blob: new Blob([stored.bytes]) });
    else batch.refused.push({ path: file.path, cause: messages.notKept });
  }
  await batch.add(inputs, onProgress);
  const ids = new Map(batch.files.map((file) => [file.hash, file.id]));
  const episodes = left
    .filter(({ files }) => files.every(({ hash }) => ids.has(hash)))
    .map((own) => ({ ...own, files: bySide((side) => ids.get(own.files[side].hash)!) }));
  const leftovers = unused
    .filter(({ file }) => ids.has(file.hash))
    .map(({ why, file, other }) => ({ why, file: ids.get(file.hash)!, other: other && ids.get(other.hash) }));
  return { id, plan: { languages, threshold, episodes, leftovers } };
}

const listAll = async (library: Library) => [...(await library.listings.values()), ...(await library.trash.values())];

function notAmong(listings: readonly Listing[]): (episode: QueuedEpisode) => boolean {
  const done = new Set(listings.map(({ hashes }) => hashes.toSorted().join()));
  return ({ files }) => !done.has([...new Set(files.map(({ hash }) => hash))].sort().join());
}

const filesIn = ({ episodes, leftovers = [] }: Queue): QueuedFile[] => [
  ...episodes.flatMap(({ files }) => files),
  ...leftovers.flatMap(({ file, other }) => (other ? [file, other] : file)),
];

const hashesIn = (queues: readonly Queue[]): string[] => queues.flatMap(filesIn).map(({ hash }) => hash);

/** Also deletes the files that are no longer queued, and that no episode has come to use. */
const changeQueues = (
  library: Library,
  change: (queues: Queue[], isLeft: (episode: QueuedEpisode) => boolean) => Queue[],
): Promise<void> =>
  library.transaction(async () => {
    const [before, listings] = [await readQueues(library), await listAll(library)];
    const after = change(before, notAmong(listings));
    const used = new Set([...hashesIn(after), ...listings.flatMap(({ hashes }) => hashes)]);
    const unused = hashesIn(before).filter((hash) => !used.has(hash));
    await Promise.all(unused.map((hash) => library.files.delete(hash)));
    await writeLocal(library, QUEUES, after.length ? after : undefined);
  });

/** Forgets one import's queue or, without an id, all of them. */
export const clearUnfinished = (library: Library, id?: string): Promise<void> =>
  changeQueues(library, (queues) => (id ? queues.filter((queue) => queue.id !== id) : []));
