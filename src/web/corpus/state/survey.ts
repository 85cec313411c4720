import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { BuildResult } from '../../../corpus/build/result';
import { textKey } from '../../../corpus/keys';
import { DEFAULTS, type Settings } from '../../../corpus/settings';
import type { Pair } from '../../../model/pair';
import { callWorker } from '../../kit/jobs';
import type { Listing } from '../../listings/state/listings';
import { createSurvey, type Survey as SurveyOf } from '../../listings/state/surveys';
import { buildJob } from './building';
import type { CorpusSettings } from './settings';

export type Survey = SurveyOf<BuildResult>;

const useCounts = createSurvey(({ languages, settings }: { languages: Pair<string>; settings: Settings }, control) =>
  callWorker('corpus', (api, onProgress) => api.survey(languages, settings, onProgress), control),
);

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
  // A build learns all that a survey does.
  const isBuilding = useStore(buildJob, ({ running }) => running);
  return useCounts({ languages, settings: forCounting(settings) }, basis, isShown && !isBuilding);
}
