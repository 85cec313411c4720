import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { groupBy } from '../../../../base/collections';
import { refusals } from '../../../../editing/messages';
import { BULK, type Direction } from '../../../../model/history';
import { bookmarkRows } from '../../../../model/bookmark';
import type { Episode } from '../../../../model/episode';
import { bySide, type Pair } from '../../../../model/pair';
import { cellText } from '../../../../model/text';
import type { Action, Outcome } from '../../../../services/bulk';
import type { ListedPair } from '../../../../services/bulk/locate';
import { wordingOf } from '../../../../services/bulk/wording';
import { latestEntry } from '../../../../services/journal/records';
import { useLibrary } from '../../../../storage/live';
import { messages as session } from '../../../session/messages';
import { callWorker, useJob, type Job, type JobControl } from '../../../kit/jobs';
import { notify, notifyFailure } from '../../../kit/notices';
import { changesMade } from '../../../kit/saving';
import { sign } from '../../../people/state/annotator';
import { messages } from '../messages';

export type { Action, ListedPair, Outcome };

export interface Plan {
  readonly pairs: readonly ListedPair[];
  readonly action: Action;
  readonly languages: Pair<string>;
}

/** Counts the actions and undos, for lists that do not follow the library by themselves. */
export const useBulkChanges = create(() => 0);

function noteChange(): void {
  useBulkChanges.setState((count) => count + 1, true);
  changesMade.setState((count) => count + 1, true);
}

/** Pairs that say the same, by their wording, the commonest first. */
export const groupRepeats = <Item extends ListedPair>(pairs: readonly Item[]): [string, Item[]][] =>
  [...groupBy(pairs, wordingOf)].sort(([, a], [, b]) => b.length - a.length);

/** Without whatever else a screen keeps of them, which a worker would have to be sent. */
export const bare = (pairs: readonly ListedPair[]): ListedPair[] =>
  pairs.map(({ bookmark, texts }) => ({ bookmark, texts }));

export const listRows = (episode: Episode, indexes: readonly number[]): ListedPair[] =>
  indexes.map((index) => ({
    bookmark: bookmarkRows(episode, [index]),
    texts: bySide((side) => cellText(episode.tracks, episode.rows[index].cells[side])),
  }));

/** Long enough to type a word. */
const SETTLE = 250;

/** What the plan would do. Undefined until that is known of this very plan. */
export function usePreview(plan: Plan): { job: Job; outcome?: Outcome } {
  const job = useJob();
  const { run } = job;
  const [known, setKnown] = useState<{ plan: Plan; outcome?: Outcome }>();
  useEffect(() => {
    async function preview(): Promise<void> {
      const outcome = await run((control) =>
        callWorker(
          'library',
          (api, onProgress) => api.previewBulk({ ...plan, signature: sign() }, onProgress),
          control,
        ),
      );
      if (outcome) setKnown({ plan, outcome });
    }
    const timer = setTimeout(preview, plan.action.is === 'replace' ? SETTLE : 0);
    return () => clearTimeout(timer);
  }, [plan, run]);
  return { job, outcome: known?.plan === plan ? known.outcome : undefined };
}

export async function applyPlan(plan: Plan, control: JobControl): Promise<Outcome> {
  const request = { ...plan, signature: sign() };
  const outcome = await callWorker('library', (api, onProgress) => api.applyBulk(request, onProgress), control);
  noteChange();
  notify(messages.changed(outcome.pairs, outcome.episodes));
  return outcome;
}

export const useCanReplay = (is: Direction): boolean =>
  useLibrary((library) => latestEntry(library, BULK, is), [is]) !== undefined;

export async function replayAction(is: Direction): Promise<void> {
  try {
    const { episodes, skipped } = await callWorker('library', (api) => api.replayLatest(BULK, is));
    noteChange();
    notify(skipped ? session.rowsSkipped(skipped) : episodes ? messages.replayed[is] : refusals.unchanged);
  } catch (error) {
    notifyFailure(error);
  }
}
