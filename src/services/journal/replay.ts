// Undoing and redoing an entry, in all of its episodes. What has been changed again since stays as it is.
import { isEqual } from '../../base/equal';
import type { OnProgress } from '../../base/progress';
import { replayChange } from '../../merge/replay';
import { invertChange, rowsIn } from '../../model/change';
import type { Episode } from '../../model/episode';
import { isLapsed, type Direction } from '../../model/history';
import type { replayInput } from '../editing/input';
import type { Library } from '../library';
import { findSoundEpisode } from '../library/episodes';
import { readSetting, writeSetting } from '../library/settings';
import { latestEntry, readHead, type Head, type Part } from './records';
import { storeEdits, type Writer } from './write';

export interface Replayed {
  /** Those that changed. */
  readonly episodes: number;
  /** Those of which nothing fitted any more, or that have been deleted. */
  readonly left: number;
  /** Rows that someone has changed since, and that stay as they are. */
  readonly skipped: number;
  /** Rows whose work has no place in the file that came back. It waits in the trash. */
  readonly lost: number;
}

export interface ReplayOptions {
  /** The episode in which it was asked for. If the entry no longer fits that one, it leaves its history. */
  readonly from?: string;
  readonly onProgress?: OnProgress;
}

export interface Taken {
  /** As it is now, if anything fitted. */
  readonly episode?: Episode;
  readonly skipped: number;
  readonly lost?: number;
}

type Reread = typeof replayInput;

/** Loads what these entries need to read files again, which a transaction cannot wait for. */
export async function prepareReplay(library: Library, keys: readonly string[]): Promise<Reread | undefined> {
  const heads = await Promise.all(keys.map((key) => readHead(library, key)));
  const pairs = heads.flatMap((head) => Object.values(head?.rereads ?? {}));
  if (!pairs.length) return undefined;
  const [{ replayInput }, { loadMeaning }] = await Promise.all([import('../editing/input'), import('../../meaning')]);
  for (const languages of pairs) await loadMeaning(languages);
  return replayInput;
}

export async function replayPart(
  writer: Writer,
  episode: Episode,
  part: Part,
  is: Direction,
  reread?: Reread,
): Promise<Taken> {
  const stale = is === 'undo' ? invertChange(part) : part;
  if (stale.input) return { skipped: 0, ...(await reread?.(writer, episode, stale, part, is)) };
  const { change, skipped } = replayChange(episode, stale, Date.now());
  return { episode: isLapsed(stale, change) ? undefined : await writer.apply(episode, change, part, is), skipped };
}

async function replaySettings(writer: Writer, head: Head, is: Direction): Promise<void> {
  for (const [key, { before, after }] of Object.entries(head.settings)) {
    const [from, to] = is === 'undo' ? [after, before] : [before, after];
    if (!isEqual((await readSetting(writer.library, key)) ?? null, from)) continue;
    await writeSetting(writer.library, key, to);
    await writer.journal.turn(head, is);
  }
}

/** Replays an entry in each of its episodes but the one that the caller has seen to. */
export async function replayWith(
  writer: Writer,
  key: string,
  is: Direction,
  { from, except, reread, onProgress }: ReplayOptions & { except?: string; reread?: Reread },
): Promise<Replayed> {
  const { library, journal } = writer;
  const head = await journal.find(key);
  const ids = [...(head?.ids ?? [])].filter((id) => id !== except);
  const changed = new Set<string>();
  let [left, skipped, lost] = [0, 0, 0];
  if (head) await replaySettings(writer, await journal.turn(head, is, false), is);
  for (const [index, id] of ids.entries()) {
    onProgress?.(index, ids.length);
    const part = await journal.part(id, key);
    if (!part || part.isUndone === (is === 'undo')) continue;
    const episode = await findSoundEpisode(library, id);
    const result = episode && (await replayPart(writer, episode, part, is, reread));
    skipped += result?.skipped ?? rowsIn(part, is === 'undo' ? 'after' : 'before').length;
    lost += result?.lost ?? 0;
    if (result?.episode) changed.add(id);
    else left++;
  }
  const unmoved = from === undefined || changed.has(from) ? undefined : await findSoundEpisode(library, from);
  // The editor reads a history again when its episode's revision moves.
  if (unmoved) await writer.batch(unmoved, () => journal.skip(key, is, unmoved.id));
  return { episodes: changed.size, left, skipped, lost };
}

export async function replayEntry(
  library: Library,
  key: string,
  is: Direction,
  options: ReplayOptions = {},
): Promise<Replayed> {
  const reread = await prepareReplay(library, [key]);
  return storeEdits(library, (writer) => replayWith(writer, key, is, { ...options, reread }));
}

/** Undoes the latest of a screen's own entries, or redoes the one that it undid last. */
export async function replayLatest(
  library: Library,
  scope: string,
  is: Direction,
  onProgress?: OnProgress,
): Promise<Replayed> {
  const entry = await latestEntry(library, scope, is);
  return entry ? replayEntry(library, entry.key, is, { onProgress }) : { episodes: 0, left: 0, skipped: 0, lost: 0 };
}
