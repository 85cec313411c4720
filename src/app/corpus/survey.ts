import { useEffect } from 'react';
import { create } from 'zustand';
import type { Outcome } from '../../corpus/build/manifest';
import { DEFAULTS, type Settings } from '../../corpus/settings';
import type { Pair } from '../../model/pair';
import { useJob, type Job } from '../jobs';
import { inCorpusWorker } from './jobs';

/** Outlives the screen, so that a look at a row in the editor does not cost another pass over the library. */
const useLast = create<{ key?: string; outcome?: Outcome }>(() => ({}));

/** Long enough to type a number. */
const SETTLE = 200;

export interface Survey {
  readonly job: Job;
  /** The last one of these languages, which may be out of date. */
  readonly outcome?: Outcome;
  readonly isCurrent: boolean;
  readonly refresh: () => void;
  /** A build learns all that a survey does. */
  readonly adopt: (outcome: Outcome) => void;
}

/** What a build would find and count, kept up to date while `isWanted`. `version` changes with the library. */
export function useSurvey(languages: Pair<string>, settings: Settings, version: string, isWanted: boolean): Survey {
  const job = useJob();
  const last = useLast();
  const { format, tokens, reverse } = DEFAULTS;
  const key = JSON.stringify([languages, { ...settings, format, tokens, reverse, tags: settings.tags && [] }, version]);
  const isCurrent = last.key === key;
  const { run, cancel } = job;

  useEffect(() => {
    if (isCurrent || !isWanted) return;
    const timer = setTimeout(() => void survey(key, run), useLast.getState().outcome ? SETTLE : 0);
    return () => {
      clearTimeout(timer);
      cancel();
    };
  }, [key, isCurrent, isWanted, run, cancel]);

  return {
    job,
    isCurrent,
    outcome: String(last.outcome?.sets.languages) === String(languages) ? last.outcome : undefined,
    refresh: () => void survey(key, run),
    adopt: (outcome) => useLast.setState({ key, outcome }),
  };
}

async function survey(key: string, run: Job['run']): Promise<void> {
  const [languages, settings]: [Pair<string>, Settings] = JSON.parse(key);
  const outcome = await run((control) =>
    inCorpusWorker((api, report) => api.survey(languages, settings, report), control),
  );
  if (outcome) useLast.setState({ key, outcome });
}
