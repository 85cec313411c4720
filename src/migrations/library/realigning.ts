// Before the journal, the episodes as they were before the last re-aligning waited in the cache.
import { labels } from '../../editing/messages';
import type { EpisodeRecord } from '../../formats/record/pack';
import { withJournal } from '../../services/journal/records';
import type { Library } from '../../services/library';
import { readCache } from '../../services/library/cache';
import { REALIGNING } from '../../services/realign/keys';

const FORMER = 'realign/former/';
/** The key is fixed, so that a move that was interrupted goes on in the same entry. */
const ENTRY = { key: 'released-realigning', label: labels.realign, scope: REALIGNING };
const BATCH = 64;

export async function migrateRealigning(library: Library): Promise<void> {
  const keys = await library.cache.keys(FORMER);
  for (let from = 0; from < keys.length; from += BATCH) {
    await withJournal(library, async (journal) => {
      const isHeld = await journal.find(ENTRY.key);
      for (const key of keys.slice(from, from + BATCH)) {
        const id = key.slice(FORMER.length);
        const former = await readCache<{ record: EpisodeRecord; revision: number }>(library, key);
        if (!former) continue;
        const patch = { splices: [], input: { before: { record: former.record }, after: { at: former.revision } } };
        await journal.adopt(ENTRY, [[id, patch]], (await library.listings.get(id))?.languages);
        await library.cache.delete(key);
      }
      if (!isHeld) await journal.hold({ scope: REALIGNING }, { done: [ENTRY.key], undone: [] });
    });
  }
}
