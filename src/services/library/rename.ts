import type { Library, Listing } from '.';
import { Problem } from '../../base/errors';
import type { Message } from '../../base/message';
import { findHolder, spellingIn } from '../../model/titles';
import { followRename } from '../corpus/settings';
import { updateEpisode } from './episodes';
import { listEpisodes } from './listings';
import { messages } from './messages';

interface Names {
  readonly series: string;
  readonly name?: string;
}

const without = (listings: readonly Listing[], ids: readonly string[]): Listing[] =>
  listings.filter(({ id }) => !ids.includes(id));

/** How episodes other than `ids` spell this series' name, if any has it. */
export const findSeries = (listings: readonly Listing[], ids: readonly string[], series: string): string | undefined =>
  spellingIn(without(listings, ids), series);

/** Why the episodes cannot take these names, if another episode has them. */
export function findNameClash(listings: readonly Listing[], ids: readonly string[], names: Names): Message | undefined {
  const renamed = listings.filter(({ id }) => ids.includes(id)).map((listing) => ({ ...listing, ...names }));
  const holder = findHolder(without(listings, ids), renamed);
  return holder && messages.nameTaken(holder.series, holder.name);
}

/** Renames episodes of the series `from`. Its corpus settings follow once none of it is left under that name. */
export async function renameEpisodes(
  library: Library,
  ids: readonly string[],
  from: string,
  wanted: Names,
): Promise<void> {
  const listings = await listEpisodes(library);
  const clash = findNameClash(listings, ids, wanted);
  if (clash) throw new Problem(clash);
  const names = { ...wanted, series: findSeries(listings, ids, wanted.series) ?? wanted.series };
  await library.transaction(async () => {
    for (const id of ids) await updateEpisode(library, id, (episode) => ({ ...episode, ...names }));
  });
  const isLeft = (await listEpisodes(library)).some(({ series, damaged }) => series === from && !damaged);
  if (!isLeft) await followRename(library, from, names.series);
}
