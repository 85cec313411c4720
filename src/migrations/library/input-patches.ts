// Before the journal, a change of styles or files kept only the choices and the files' names, and re-aligning kept
// only the former episode. What such a patch lacks is made up when it is replayed.
import { unpackEpisode } from '../../formats/record/unpack';
import { inputOf } from '../../importing/input-patch';
import { rereadFrom } from '../../importing/rebuild';
import { choiceKeysOf, choicesKey } from '../../merge/choices';
import { replayList } from '../../merge/replay';
import { sameFiles } from '../../merge/sources';
import type { Input, Turn } from '../../model/change';
import type { Choices } from '../../model/cue';
import type { Episode } from '../../model/episode';
import type { Library } from '../../services/library';
import { findEpisode, readFiles } from '../../services/library/episodes';
import { listTrash } from '../../services/library/trash';

/** `at` is the revision that re-aligning wrote, which is also its time. */
type Released = Partial<Input> & { readonly choices?: Choices };

/** The episode that a change left, and the one to go back to. Nothing if there is no way back. */
export async function upgradeInput(
  library: Library,
  stored: Episode,
  { before, after }: Turn<Released>,
): Promise<{ left: Input; former: Episode } | undefined> {
  if (after.record) {
    const former = unpackEpisode(after.record);
    const isUntouched = (await library.listings.get(stored.id))?.revision === before.at;
    const left = { sources: former.sources, choiceKeys: choiceKeysOf(former), fingerprint: '', at: before.at! };
    return { left: isUntouched ? inputOf(stored) : left, former };
  }

  const { sources = stored.sources } = after;
  if (before.sources) {
    // The former episode went to the trash.
    const copy = (await listTrash(library)).find(
      ({ id, hashes }) => id === stored.id && String(hashes) === String(sources.map(({ hash }) => hash)),
    );
    const former = copy && (await findEpisode(library, copy.slot));
    if (former) return { left: { sources: before.sources, choiceKeys: [], fingerprint: '', at: Date.now() }, former };
    if (!sameFiles(stored, { sources: before.sources })) return undefined;
  }

  const styles = replayList(stored.choices?.styles, before.choices?.styles, after.choices?.styles);
  const choices = {
    // A choice that someone made since for the same style stays.
    styles: styles.filter(
      (one) => one === styles.find(({ style, found }) => style === one.style && found === one.found),
    ),
    kept: replayList(stored.choices?.kept, before.choices?.kept, after.choices?.kept),
  };
  if (choicesKey({ sources, choices }) === choicesKey(stored)) return undefined;
  const files = await readFiles(
    library,
    sources.map(({ hash }) => hash),
  );
  const former = rereadFrom(files)(stored, { sources, choices });
  return former && { left: inputOf(stored), former };
}
