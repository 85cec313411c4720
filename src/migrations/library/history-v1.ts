import { withCueIds, type Change, type Patch } from '../../model/change';
import type { Episode } from '../../model/episode';
import { NO_HISTORY, type History } from '../../model/history';
import { migrateRow } from '../records/episode-v1';

/** As an episode's own history had it, before there was a journal. */
type FormerChange = Change & { readonly elsewhere?: Readonly<Record<string, Patch>> };

/** A damaged history costs the undo steps and no more. */
export function unpackHistory(json: string, episode: Episode): History<FormerChange> {
  try {
    const { version, done, undone } = JSON.parse(json) as History<FormerChange> & { version?: number };
    const migrate = (change: FormerChange): FormerChange => (version ? change : migrateChange(change, episode));
    return { done: done.map(migrate), undone: undone.map(migrate) };
  } catch {
    return NO_HISTORY;
  }
}

const migratePatch = <P extends Patch>(patch: P): P => ({
  ...patch,
  splices: patch.splices.map(({ at, before, after }) => ({
    at,
    before: before.map(migrateRow),
    after: after.map(migrateRow),
  })),
});

/** Version 1 counted cues by their place in the tracks, and emptied the history whenever those changed. */
function migrateChange(change: FormerChange, episode: Episode): FormerChange {
  const elsewhere = Object.entries(change.elsewhere ?? {}).map(([id, patch]) => [id, migratePatch(patch)]);
  const migrated = withCueIds(episode, migratePatch(change));
  return change.elsewhere ? { ...migrated, elsewhere: Object.fromEntries(elsewhere) } : migrated;
}
