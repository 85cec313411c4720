// Episodes are read before their turn, so that the next item is shown without waiting for the database.
import { openForEditing, type OpenEpisode } from '../../../../services/editing/steps';
import { library } from '../../../../storage/library';
import { unsavedCopy } from '../../../session/autosave';

const ready = new Map<string, OpenEpisode>();

/** Undefined for an episode that has been deleted or damaged. */
const read = (id: string): Promise<OpenEpisode | undefined> => openForEditing(library, id).catch(() => undefined);

/** The editor catches up by itself, should another tab have written to it since. */
export async function takeEpisode(id: string): Promise<OpenEpisode | undefined> {
  const opened = unsavedCopy(id) ?? ready.get(id) ?? (await read(id));
  ready.delete(id);
  return opened;
}

/** Keeps these episodes ready, and no others. `isWanted` is asked again after each wait. */
export async function readAhead(ids: readonly string[], isWanted: () => boolean): Promise<OpenEpisode[]> {
  for (const id of ready.keys()) if (!ids.includes(id)) ready.delete(id);
  for (const id of ids) {
    const isFresh = ready.has(id) && ready.get(id)?.revision === (await library.listings.get(id))?.revision;
    const opened = isFresh ? ready.get(id) : await read(id);
    if (!isWanted()) return [];
    if (opened && !unsavedCopy(id)) ready.set(id, opened);
    else ready.delete(id);
  }
  return ids.flatMap((id) => ready.get(id) ?? []);
}

export const forgetEpisodes = (ids: readonly string[] = [...ready.keys()]): void =>
  ids.forEach((id) => ready.delete(id));
