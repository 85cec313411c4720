import { stateOf } from '../../editing/edit';
import { labels } from '../../editing/messages';
import { replayPatch } from '../../merge/replay';
import { bookmarkRows, findBookmarked, type Bookmark } from '../../model/bookmark';
import { invertPatch } from '../../model/change';
import type { Episode } from '../../model/episode';
import { newEntry, type Entry } from '../../model/history';
import { isDoubtful, type Signature } from '../../model/row';
import { mendRepeats } from '../editing/repeats';
import { entriesIn } from '../journal/records';
import { storeEdits, type Writer } from '../journal/write';
import type { Library } from '../library';
import { findSoundEpisode } from '../library/episodes';
import type { QueueItem } from './store';

const hasDoubt = (episode: Episode, place: Bookmark): boolean =>
  findBookmarked(episode, place).some((index) => isDoubtful(episode.rows[index]));

export async function keepDoubtful(library: Library, places: readonly Bookmark[]): Promise<Bookmark[]> {
  const kept: Bookmark[] = [];
  for (const place of places) {
    const episode = await findSoundEpisode(library, place.id);
    if (episode && hasDoubt(episode, place)) kept.push(place);
  }
  return kept;
}

/** The doubt's rows, and the doubtful ones that adjoin them: one answer often settles such a passage. */
function passageAround(episode: Episode, place: Bookmark): Bookmark {
  const passage = new Set(findBookmarked(episode, place));
  for (const index of passage)
    for (const next of [index - 1, index + 1])
      if (episode.rows[next] && isDoubtful(episode.rows[next])) passage.add(next);
  return bookmarkRows(episode, [...passage]);
}

/** Where in a queue an answer was given. */
export type Asked = Required<Pick<Entry, 'scope' | 'item'>>;

/** The entry of an item's last step, which its repeats join. It first takes back what earlier answers did to them. */
async function answerEntry(writer: Writer, source: string, { scope, item }: Asked): Promise<Entry> {
  const { library, journal } = writer;
  const steps = (await entriesIn(library, scope, 'undo')).filter((step) => step.item === item).reverse();
  const entry = steps[0] ?? { ...newEntry(labels.repeat, scope), item };
  for (const { key, ids } of steps) {
    for (const id of ids) {
      const part = id === source ? undefined : await journal.part(id, key);
      const episode = part && !part.isUndone && (await findSoundEpisode(library, id));
      if (episode) await writer.apply(episode, replayPatch(episode, invertPatch(part), Date.now()).patch, entry);
    }
  }
  return entry;
}

/**
 * Gives a settled doubt's answer to its repeats, to be undone with it. Returns the repeats that are still
 * doubtful: the mend reached outside the repeated passage, or someone has worked on them.
 */
export const answerRepeats = (
  library: Library,
  { id, repeats = [] }: QueueItem,
  signature: Signature,
  asked: Asked,
): Promise<Bookmark[]> =>
  storeEdits(library, async (writer) => {
    const source = await findSoundEpisode(library, id);
    if (!source) return [...repeats];
    const entry = await answerEntry(writer, id, asked);
    const left: Bookmark[] = [];
    for (const repeat of repeats) {
      const episode = await findSoundEpisode(library, repeat.id);
      if (!episode) continue;
      const passage = { ...passageAround(episode, repeat), source: id };
      const edited = await writer.edit(episode, mendRepeats(stateOf(episode, signature), [source], [passage]), entry);
      if (hasDoubt(edited, repeat)) left.push(repeat);
    }
    return left;
  });
