// A second copy of an episode, from a hand-out, a backup or the trash, is merged into the one that the library has.
import type { Library, Listing } from '.';
import { isEqual } from '../../base/equal';
import { Damaged, unpackEpisode } from '../../formats/record/unpack';
import { areReleasesOfOne } from '../../importing/pairing/stored';
import { rereadFrom } from '../../importing/rebuild';
import { loadMeaning } from '../../meaning';
import { mergeCopies } from '../../merge/merge';
import { sameFiles } from '../../merge/sources';
import type { Episode } from '../../model/episode';
import { spellingIn, uniqueNames, type Title } from '../../model/titles';
import { findEpisode, readEpisode, readFiles, updateEpisode, writeEpisode } from './episodes';
import { listEpisodes, soundListing } from './listings';
import { keepInTrash, takeFromTrash, trashEpisodes } from './trash';

export interface TakenIn {
  readonly is: 'added' | 'merged' | 'unchanged';
  /** As the library now has it. */
  readonly episode: Episode;
  /** Rows whose work found no place in a file that replaced theirs. Their copy waits in the trash. */
  readonly lost: number;
}

/**
 * The id under which `listings` has the same episode. Ids differ where the files were decoded otherwise, or one of
 * them is another release. A shared file alone is not enough, since one original may have several translations.
 */
async function findSameEpisode(
  library: Library,
  listings: readonly Listing[],
  episode: Episode,
): Promise<string | undefined> {
  const hashes = episode.sources.map(({ hash }) => hash);
  const related = listings.filter(
    (listing) => listing.hashes.some((hash) => hashes.includes(hash)) && isEqual(listing.languages, episode.languages),
  );
  const same = related.find((listing) => sameFiles(listing, episode));
  if (same) return same.id;
  const isNamesake = ({ series, name }: Listing): boolean => series === episode.series && name === episode.name;
  // Two tables may give much the same translations of one column.
  const isTimed = episode.tracks.some((track) => track[0]?.time);
  for (const { id } of isTimed ? related : related.filter(isNamesake)) {
    const stored = await findSound(library, id);
    if (stored && areReleasesOfOne(episode, stored)) return id;
  }
  // Version 1 gave an episode a new id when a file was replaced.
  return related.find((listing) => isNamesake(listing) && !(listing.madeWith && episode.madeWith))?.id;
}

/** Call it before the transaction: either copy's style choices may need the files read and aligned again. */
export const prepareToMerge = ({ languages }: Episode): Promise<void> => loadMeaning(languages);

const findSound = (library: Library, id: string): Promise<Episode | undefined> =>
  findEpisode(library, id).catch((error: unknown) => {
    if (error instanceof Damaged) return undefined;
    throw error;
  });

/** Merges `copy` into the episode of its id, or else into the same one among `listings`, or adds it. */
export async function takeInCopy(library: Library, copy: Episode, listings: readonly Listing[]): Promise<TakenIn> {
  const id = (await library.listings.has(copy.id))
    ? copy.id
    : ((await findSameEpisode(library, listings, copy)) ?? copy.id);
  const stored = await findSound(library, id);
  if (!stored || !isEqual(stored.languages, copy.languages)) {
    // A damaged episode cannot be merged with, nor one read as other languages: it waits in the trash.
    await trashEpisodes(library, [id]);
    await writeEpisode(library, copy);
    return { is: 'added', episode: copy, lost: 0 };
  }

  const hashes = (stored.choices ?? copy.choices) ? [...stored.sources, ...copy.sources].map(({ hash }) => hash) : [];
  const files = await readFiles(library, hashes);
  const { episode, lost } = mergeCopies(stored, copy, rereadFrom(files));
  if (lost[0]) await keepInTrash(library, stored);
  if (lost[1]) await keepInTrash(library, { ...copy, id });
  if (episode !== stored) await writeEpisode(library, episode, stored);
  return { is: episode === stored ? 'unchanged' : 'merged', episode, lost: lost[0] + lost[1] };
}

/** Merges into an episode any other that is made of the same files, as there may be once it has had one replaced. */
export async function mergeTwinInto(library: Library, id: string): Promise<void> {
  const episode = await readEpisode(library, id);
  const listings = await library.listings.values();
  for (const listing of listings.map(soundListing)) {
    if (listing.id === id || !sameFiles(listing, episode) || !isEqual(listing.languages, episode.languages)) continue;
    const twin = await findSound(library, listing.id);
    if (twin) await takeInCopy(library, { ...twin, id }, []);
    await trashEpisodes(library, [listing.id]);
  }
}

async function readTrashed(library: Library, slot: string): Promise<Episode | undefined> {
  const [tracks, rows] = await Promise.all([library.tracks.get(slot), library.rows.get(slot)]);
  try {
    return unpackEpisode({ tracks, rows });
  } catch {
    return undefined;
  }
}

export interface Untrashed {
  /** Rows whose work found no place in the files that came back. */
  lost: number;
  /** The new titles of those whose names had been taken. */
  readonly renamed: Title[];
  /** Slots that had been emptied. */
  readonly gone: number;
}

/** Brings episodes back with their own files. Where the library has gained the same episode since, the two are merged. */
export async function restoreFromTrash(library: Library, slots: readonly string[]): Promise<Untrashed> {
  const listings = await listEpisodes(library);
  const hashes = new Set(listings.flatMap((listing) => listing.hashes));
  const held = (await library.trash.getMany(slots)).filter((trashed) => trashed !== undefined);
  for (const { slot } of held.filter((trashed) => trashed.hashes.some((hash) => hashes.has(hash)))) {
    const episode = await readTrashed(library, slot);
    if (episode) await prepareToMerge(episode);
  }

  return library.transaction(async () => {
    const result: Untrashed = { lost: 0, renamed: [], gone: slots.length - held.length };
    const unique = uniqueNames(listings.filter(({ damaged }) => !damaged));
    for (const trashed of held) {
      const copy = await readTrashed(library, trashed.slot);
      const isListed = await library.listings.has(trashed.id);
      const same = !isListed && copy && (await findSameEpisode(library, listings, copy));
      const twin = await findSound(library, same || trashed.id);
      if (copy && twin) {
        const at = Date.now();
        const sources = sameFiles(twin, copy) ? copy.sources : copy.sources.map((source) => ({ ...source, at }));
        result.lost += (await takeInCopy(library, { ...copy, sources }, listings)).lost;
        await takeFromTrash(library, trashed.slot);
      } else if (!twin && (await library.trash.has(trashed.slot))) {
        await trashEpisodes(library, [trashed.id]);
        await takeFromTrash(library, trashed.slot, trashed.id);
        listings.push(trashed);
        if (!copy) continue;
        const title = { series: spellingIn(listings, copy.series) ?? copy.series, name: unique(copy) };
        if (title.name !== copy.name) result.renamed.push(title);
        if (title.name !== copy.name || title.series !== copy.series)
          await updateEpisode(library, trashed.id, (episode) => ({ ...episode, ...title }));
      }
    }
    return result;
  });
}
