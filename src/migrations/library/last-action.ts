// Before the journal, the last action on many pairs kept its inverses in the cache.
import { invertPatch, type Patch } from '../../model/change';
import { BULK, newEntry } from '../../model/history';
import { withJournal } from '../../services/journal/records';
import type { Library } from '../../services/library';

const LAST_ACTION = 'undo/bulk';
const LABEL = { en: 'Action on many pairs', zh: '批量操作', ja: '一括操作' };

/** The patches that were applied, by episode id, taken out of the cache. */
export async function takeInverses(library: Library, key: string): Promise<[string, Patch][]> {
  const inverses = (await library.cache.get(key)) as Map<string, Patch> | undefined;
  await library.cache.delete(key);
  return [...(inverses ?? [])].map(([id, inverse]) => [id, invertPatch(inverse)]);
}

export async function migrateLastAction(library: Library): Promise<void> {
  if (!(await library.cache.has(LAST_ACTION))) return;
  await withJournal(library, async (journal) => {
    const [entry, patches] = [newEntry(LABEL, BULK), await takeInverses(library, LAST_ACTION)];
    if (!patches.length) return;
    await journal.adopt(entry, patches);
    await journal.hold({ scope: BULK }, { done: [entry.key], undone: [] });
  });
}
