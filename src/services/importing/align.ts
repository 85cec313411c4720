// A plan's episodes, aligned where the library lacks them. The app stores what comes out, and the command prints it.
import { causeOf } from '../../base/errors';
import type { Message } from '../../base/message';
import { inOrder } from '../../base/pool';
import type { OnProgress } from '../../base/progress';
import type { ImportBatch, ImportFile, ImportPlan, ProposedEpisode } from '../../importing';
import { buildEpisode, filesOf, idFrom } from '../../importing/build';
import { fileNameOf } from '../../importing/names';
import { originalsAmong } from '../../importing/pairing/stored';
import type { Source } from '../../model/cue';
import type { Episode } from '../../model/episode';
import type { Pair } from '../../model/pair';
import type { Library, Listing } from '../library';
import { readEpisodes } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { listTrash } from '../library/trash';

/** What became of one proposed episode. */
export interface ImportResult {
  readonly id: string;
  /** `deleted` is one that a person has deleted, and that importing does not bring back unasked. */
  readonly is: 'added' | 'known' | 'deleted' | 'failed';
  readonly cause?: Message;
  /** The library has it from another release, under this id. */
  readonly isCopy?: boolean;
  /** Those of a copy's files, by id, that have changed since the library took them. */
  readonly changed?: readonly number[];
}

export interface AlignedProposal {
  /** Its place in the plan. */
  readonly at: number;
  readonly result: ImportResult;
  /** What is to be stored, if anything. */
  readonly episode?: Episode;
  /** The stored episode whose files this one's replace. */
  readonly replaces?: string;
}

/** What one import has done under its earlier plans. */
export interface ImportHistory {
  /** Ids of the episodes that it added. */
  readonly added: Set<string>;
  /** Ids of the episodes that it found in the library. */
  readonly met: Set<string>;
  /** Ids of the episodes that are to be imported even though they were deleted. */
  readonly revived: Set<string>;
  /** Its plan is what was left of a larger one. */
  isResumed?: boolean;
}

export const emptyHistory = (): ImportHistory => ({ added: new Set(), met: new Set(), revived: new Set() });

/** Version 1 made an id from the files' encodings too, so an episode is recognised by its files. */
const sourcesKey = (languages: Pair<string>, sources: readonly Pick<Source, 'hash'>[]): string =>
  [...languages, ...sources.map(({ hash }) => hash).sort()].join();

function finderIn<Item extends Listing>(listings: readonly Item[], languages: Pair<string>) {
  const found = new Map<string, Item>();
  for (const listing of listings)
    found.set(listing.id, listing).set(sourcesKey(listing.languages, listing.sources), listing);
  return (id: string, files: readonly ImportFile[]) => found.get(sourcesKey(languages, files)) ?? found.get(id);
}

const isReadOtherwise = ({ sources }: Listing, files: readonly ImportFile[]): boolean =>
  files.some(
    (file) =>
      file.isRedecoded && sources.some(({ hash, encoding }) => hash === file.hash && encoding !== file.encoding),
  );

function changedSince({ sources }: Listing, files: readonly ImportFile[]): number[] | undefined {
  const changed = files.filter(
    (file) =>
      sources.some(({ name }) => name === fileNameOf(file.path)) && sources.every(({ hash }) => hash !== file.hash),
  );
  return changed.length ? changed.map(({ id }) => id) : undefined;
}

/** Aligning takes as long as there are lines. */
const linesIn = (batch: ImportBatch, { files }: ProposedEpisode, languages: Pair<string>): number =>
  files.reduce((sum, id, side) => sum + (batch.files[id].tracks.get(languages[side])?.dialogue ?? 0), 1);

/** In the plan's order, and only a few ahead of the reader. */
export async function* alignPlan(
  library: Library,
  batch: ImportBatch,
  { episodes, languages }: ImportPlan,
  history: ImportHistory,
  onProgress: OnProgress,
): AsyncGenerator<AlignedProposal> {
  const listings = (await listEpisodes(library)).filter(({ damaged }) => !damaged);
  const trash = (await listTrash(library)).filter(({ damaged }) => !damaged);
  const [findStored, findTrashed] = [listings, trash].map((own) => finderIn(own, languages));
  const ids = await Promise.all(episodes.map((proposal) => idFrom(filesOf(batch, proposal), languages)));
  const stored = episodes.map((proposal, at) => findStored(ids[at], filesOf(batch, proposal)));
  // An episode that the plan itself accounts for is no original of another of its episodes.
  const accounted = new Set(stored);
  const others = listings.filter((listing) => !accounted.has(listing));
  const findOriginal = originalsAmong(others, (wanted) => readEpisodes(library, wanted));
  const slots = new Map(trash.map(({ id, slot }) => [id, slot]));
  const findDeleted = originalsAmong(trash, (wanted) =>
    readEpisodes(
      library,
      wanted.map((id) => slots.get(id)!),
    ),
  );
  const hashesInUse = new Set(others.flatMap(({ hashes }) => hashes));

  const isOnlyEpisode = episodes.length === 1 && !history.isResumed;

  async function align(at: number): Promise<Omit<AlignedProposal, 'at'>> {
    const [id, proposal, listing] = [ids[at], episodes[at], stored[at]];
    const files = filesOf(batch, proposal);
    const isByHand = proposal.basis === 'hand';
    // An episode keeps its id when a file is replaced, so the id may lead to one that has other files now.
    const isChangedBack =
      isByHand && history.added.has(id) && files.some(({ hash }) => !listing?.hashes.includes(hash));
    if (listing && !isReadOtherwise(listing, files) && !isChangedBack)
      return { result: { id: listing.id, is: history.added.has(listing.id) ? 'added' : 'known' } };

    // Whoever gives one episode's files, or pairs them by hand, wants it. A folder may hold what was thrown out.
    const isWanted = history.revived.has(id) || (!history.added.has(id) && (isByHand || isOnlyEpisode));
    const wasDeleted = history.added.has(id) || history.met.has(id) || findTrashed(id, files);
    const mayBeReplaced = listing || files.some(({ hash }) => hashesInUse.has(hash));
    if (!isWanted && wasDeleted && !mayBeReplaced) return { result: { id, is: 'deleted' } };

    const episode = await buildEpisode(batch, proposal, languages);
    const original = listing?.id ?? (await findOriginal(episode));
    if (original) {
      const isChange = listing || history.added.has(original) || (isByHand && history.met.has(original));
      if (isChange) return { result: { id, is: 'added' }, episode, replaces: original };
      const changed = changedSince(
        others.find((other) => other.id === original)!,
        files,
      );
      return { result: { id: original, is: 'known', isCopy: true, changed } };
    }
    if (!isWanted && (wasDeleted || (await findDeleted(episode)))) return { result: { id, is: 'deleted' } };
    return { result: { id, is: 'added' }, episode };
  }

  async function alignOrFail(at: number): Promise<AlignedProposal> {
    try {
      return { at, ...(await align(at)) };
    } catch (error) {
      return { at, result: { id: ids[at], is: 'failed', cause: causeOf(error) } };
    }
  }

  const sizes = episodes.map((proposal, at) => (stored[at] ? 0 : linesIn(batch, proposal, languages)));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  let done = 0;
  onProgress(0, total);
  for await (const aligned of inOrder(batch.pool, episodes.keys(), alignOrFail)) {
    batch.pool.throwIfCancelled();
    onProgress((done += sizes[aligned.at]), total);
    yield aligned;
  }
}
