// Edits to episodes that are not open. Their inverses wait in the cache, so one undo takes them all back, even after
// a reload.
import type { EditorState, EditResult } from '../../editing/edit';
import { withLedger } from '../../merge/ledger';
import { recordPatch } from '../../merge/record';
import { applyPatch, invertPatch, selectRow, type Patch } from '../../model/change';
import type { Episode } from '../../model/episode';
import type { Signature } from '../../model/row';
import { patchElsewhere } from '../editing/steps';
import type { Library } from '../library';
import { readCache, writeCache } from '../library/cache';
import { writeEpisode } from '../library/episodes';

/** By episode id. */
export type Inverses = Map<string, Patch>;

export const stateOf = (episode: Episode, signature: Signature): EditorState => ({
  episode,
  signature,
  selection: selectRow(0),
});

/** Stores an edit within the transaction that read the episode, and notes its inverse. Gives the episode as it is now. */
export async function storeEdit(
  library: Library,
  episode: Episode,
  edit: EditResult,
  inverses: Inverses,
): Promise<Episode> {
  if ('refused' in edit) return episode;
  const patch = recordPatch(episode, edit, Date.now());
  const edited = withLedger(episode, applyPatch(episode, patch));
  await writeEpisode(library, edited, episode);
  inverses.set(episode.id, invertPatch(patch));
  return edited;
}

/** Applies the inverses that wait under `key`. Gives the number of rows that have changed since, which stay. */
export const takeBack = (library: Library, key: string): Promise<number> =>
  library.transaction(async () => {
    let skipped = 0;
    for (const [id, patch] of (await readCache<Inverses>(library, key)) ?? [])
      skipped += await patchElsewhere(library, id, patch, 'undo');
    await writeCache(library, key, undefined);
    return skipped;
  });
