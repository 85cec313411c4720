// Changes to what an episode is read from: its styles, one of its files, or the version of Awase that reads them.
import { Damaged, unpackEpisode } from '../../formats/record/unpack';
import { goBack, inputPatch, withChoicesCounted } from '../../importing/input-patch';
import { rereadFrom } from '../../importing/rebuild';
import { sameFiles } from '../../merge/sources';
import type { Input, Patch } from '../../model/change';
import type { Episode } from '../../model/episode';
import type { Entry, Step } from '../../model/history';
import type { Writer } from '../journal/write';
import { readFiles } from '../library/episodes';
import { keepInTrash } from '../library/trash';
import { upgradeInput } from '../../migrations/library/input-patches';

/** Stores `next`, which has been read anew, in the place of `stored`. Gives it as it was stored. */
export async function storeInput(
  writer: Writer,
  stored: Episode,
  next: Episode,
  entry: Entry,
  is?: Step['is'],
): Promise<Episode> {
  // The trash keeps the former file, and any work that has no place in the new one.
  if (!sameFiles(stored, next)) await keepInTrash(writer.library, stored);
  const episode = withChoicesCounted(stored, next);
  await writer.replace(stored, episode, inputPatch(stored, episode), entry, is);
  return episode;
}

const unpackTurn: typeof upgradeInput = async (library, stored, { before, after }) =>
  after.fingerprint
    ? { left: before as Input, former: unpackEpisode(after.record!) }
    : upgradeInput(library, stored, { before, after });

/**
 * Undoes or redoes a change of input, and counts the rows whose work it sends to the trash. It does nothing if all of
 * it has been changed again since, or if the file that it needs has been deleted for good.
 */
export async function replayInput(
  writer: Writer,
  stored: Episode,
  { input }: Patch,
  entry: Entry,
  is: Step['is'],
): Promise<{ episode: Episode; lost: number } | undefined> {
  const turn = await unpackTurn(writer.library, stored, input!).catch((error: unknown) => {
    if (!(error instanceof Damaged)) throw error;
  });
  if (!turn) return undefined;
  const { left, former } = turn;
  const hashes = [...stored.sources, ...former.sources].map(({ hash }) => hash);
  const files = await readFiles(writer.library, hashes);
  const hasFiles = former.sources.every(({ hash }) => files.some((file) => file.hash === hash));
  if (!sameFiles(left, former) && !(hasFiles && sameFiles(left, stored))) return undefined;
  const back = goBack(stored, left, former, rereadFrom(files));
  return back && { episode: await storeInput(writer, stored, back.episode, entry, is), lost: back.lost[0] };
}
