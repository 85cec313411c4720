import { useEffect, useMemo, useState } from 'react';
import { create, useStore } from 'zustand';
import type { BuildResult } from '../../../corpus/build/result';
import { textKey } from '../../../corpus/keys';
import { DEFAULTS, type Settings } from '../../../corpus/settings';
import type { Pair } from '../../../model/pair';
import { createJob } from '../../kit/jobs';
import type { Listing } from '../../listings/state/listings';
import { buildJob, surveyCorpus } from './building';
import type { CorpusSettings } from './settings';

/** Outlives the screen, so that a look at a row in the editor does not cost another pass over the library. */
const useLast = create<{ key?: string; result?: BuildResult }>(() => ({}));

/** Only its bar follows it, so that progress does not draw the whole screen again. */
export const surveyJob = createJob();

const { run, cancel } = surveyJob.getState();

/** Long enough to type a number. */
const SETTLE = 200;

export interface Survey {
  /** The last one of these languages, which may be out of date. */
  readonly result?: BuildResult;
  readonly isCurrent: boolean;
  /** Cancelled, or failed. */
  readonly isStopped: boolean;
  readonly resume: () => void;
  /** A build learns all that a survey does. */
  readonly adopt: (result: BuildResult) => void;
}

/** The settings without those that change no count. */
function forCounting(settings: Settings): Settings {
  const { format, tokens, reverse, documents, standOff, about, names, punctuate } = DEFAULTS;
  return {
    ...settings,
    format,
    tokens,
    reverse,
    documents,
    standOff,
    about,
    names,
    punctuate,
    tags: settings.tags && [],
  };
}

/** Changes with all that a build reads, its settings aside. */
export function useBasis(listings: readonly Listing[], { frozen, given }: CorpusSettings): string {
  const library = textKey(listings.map(({ id, revision }) => id + revision).join());
  const sets = useMemo(() => textKey(JSON.stringify(frozen)), [frozen]);
  return `${library} ${sets} ${given?.sha256}`;
}

/** What a build would find and count, kept up to date while `isShown`. */
export function useSurvey(
  languages: Pair<string>,
  basis: string,
  { settings }: CorpusSettings,
  isShown: boolean,
): Survey {
  const last = useLast();
  const [stoppedAt, stopAt] = useState<string>();
  const key = JSON.stringify([languages, forCounting(settings), basis]);
  const [isCurrent, isStopped] = [last.key === key, last.key !== key && stoppedAt === key];
  const isBuilding = useStore(buildJob, ({ running }) => running);
  const isDue = isShown && !isCurrent && !isStopped && !isBuilding;

  useEffect(() => {
    if (!isDue) return;
    let isWanted = true;
    async function survey(): Promise<void> {
      const [pair, counted]: [Pair<string>, Settings] = JSON.parse(key);
      const result = await run((control) => surveyCorpus(pair, counted, control));
      if (result) useLast.setState({ key, result });
      else if (isWanted) stopAt(key);
    }
    const timer = setTimeout(survey, useLast.getState().result ? SETTLE : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key, isDue]);
  // Apart, so that the cause of a failure stays shown until something changes.
  const isIdle = !isShown || isCurrent || isBuilding;
  useEffect(() => cancel, [key, isIdle]);

  return {
    isCurrent,
    isStopped: isStopped && isShown,
    result: String(last.result?.sets.languages) === String(languages) ? last.result : undefined,
    resume: () => stopAt(undefined),
    adopt: (result) => useLast.setState({ key, result }),
  };
}
