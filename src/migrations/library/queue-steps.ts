// Before the journal, a tab kept a stack of its steps in a queue, and the cache what they had done to their repeats.
import { NO_HISTORY, type History } from '../../model/history';
import { takeInverses } from './last-action';
import { migrateHistory } from './histories';
import { readHistory, withJournal } from '../../services/journal/records';
import type { Library } from '../../services/library';
import { findSoundEpisode } from '../../services/library/episodes';
import { queueScope } from '../../services/queue/store';

export interface FormerStep {
  /** The item that was on show. */
  readonly at: number;
  /** The length of its episode's history after the step. */
  readonly depth: number;
}

/** `ids` has each item's episode. */
export const migrateQueueSteps = (
  library: Library,
  { key, tab, ids }: { key: string; tab: string; ids: readonly string[] },
  steps: History<FormerStep>,
): Promise<void> =>
  withJournal(library, async (journal) => {
    const scope = queueScope(key, tab);
    const histories = new Map<string, History>();
    for (const id of new Set([...steps.done, ...steps.undone].map(({ at }) => ids[at]))) {
      const episode = await findSoundEpisode(library, id);
      if (episode) await migrateHistory(library, episode);
      histories.set(id, await readHistory(library, id));
    }

    async function claim(stack: keyof History): Promise<string[]> {
      const keys: string[] = [];
      // An item's repeats go with its last step.
      for (const { at, depth } of steps[stack].toReversed()) {
        const { done, undone } = histories.get(ids[at]) ?? NO_HISTORY;
        const change = stack === 'done' ? done[depth - 1] : undone[undone.length + done.length - depth];
        const head = change && (await journal.find(change.key));
        if (!head || head.scope !== undefined) continue;
        await journal.adopt(
          Object.assign(head, { scope, item: at }),
          await takeInverses(library, queueScope(key, String(at))),
        );
        keys.unshift(head.key);
      }
      return keys;
    }
    await journal.hold({ scope }, { done: await claim('done'), undone: await claim('undone') });
  });
