// Before the journal, each episode had one record of all its changes, and actions on many pairs kept their inverses in
// the cache. Each moves into the journal when it is first needed, so an upgrade takes no time.
import { unpackHistory } from './history-v1';
import type { Episode } from '../../model/episode';
import { newEntry } from '../../model/history';
import type { Library } from '../../services/library';
import { withJournal } from '../../services/journal/records';

export async function migrateHistory(library: Library, episode: Episode): Promise<void> {
  const { id, languages } = episode;
  const json = await library.histories.get(id);
  if (json === undefined) return;
  const history = unpackHistory(json, episode);
  await withJournal(library, async (journal) => {
    const adopt = (stack: 'done' | 'undone'): Promise<string[]> =>
      Promise.all(
        history[stack].map(async ({ elsewhere = {}, ...change }) => {
          const entry = newEntry(change.label);
          await journal.adopt(entry, [[id, change], ...Object.entries(elsewhere)], languages, stack === 'undone');
          return entry.key;
        }),
      );
    await journal.hold({ id }, { done: await adopt('done'), undone: await adopt('undone') });
    await library.histories.delete(id);
  });
}
