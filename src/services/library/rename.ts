import { foldText } from '../../base/text';
import type { Library, Listing } from '.';
import { Problem } from '../../base/errors';
import type { Message } from '../../base/message';
import { followRename } from '../corpus/settings';
import { updateEpisode } from './episodes';
import { listEpisodes } from './listings';
import { messages } from './messages';

interface Names {
  readonly series: string;
  readonly name?: string;
}

const othersIn = (listings: readonly Listing[], ids: readonly string[], series: string): Listing[] =>
  listings.filter((listing) => foldText(listing.series) === foldText(series) && !ids.includes(listing.id));

/** How episodes other than `ids` spell this series' name, if any has it. Letter case and width do not count. */
export const findSeries = (listings: readonly Listing[], ids: readonly string[], series: string): string | undefined =>
  othersIn(listings, ids, series).at(0)?.series;

/** Why the episodes cannot take these names, if another episode in the same languages has them. */
export function findNameClash(listings: readonly Listing[], ids: readonly string[], names: Names): Message | undefined {
  const key = (name: string, { languages }: Listing): string => [foldText(name), ...languages.toSorted()].join();
  const renamed = listings.filter(({ id }) => ids.includes(id));
  const wanted = new Set(renamed.map((listing) => key(names.name ?? listing.name, listing)));
  const holder = othersIn(listings, ids, names.series).find((other) => wanted.has(key(other.name, other)));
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
