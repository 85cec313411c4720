import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { languagePairOf } from '../../../corpus/batch';
import { forScoring } from '../../../corpus/levels';
import type { Pair } from '../../../model/pair';
import type { ImportedScores } from '../../../services/corpus/scores';
import { clearGivenScores } from '../../../services/corpus/settings';
import type { ScoredPair, ScoreSurvey, Scoring } from '../../../services/quality/scores';
import { library } from '../../../storage/library';
import { callWorker, createJob, type JobControl } from '../../kit/jobs';
import { save } from '../../kit/saving';
import type { QueueSource } from '../../queue/state/start';

export type { ScoredPair, ScoreSurvey, Scoring };

/** Outlives the screen, so that it is there at once after a queue. */
const useLast = create<{ key?: string; languages?: string; survey?: ScoreSurvey }>(() => ({}));

export const scoringJob = createJob();

const { run, cancel } = scoringJob.getState();

export interface Scores {
  /** The last one of these languages, which may be out of date. */
  readonly survey?: ScoreSurvey;
  readonly isCurrent: boolean;
  /** Set if scoring was cancelled, or has failed. */
  readonly resume?: () => void;
}

/** `basis` changes with whatever else the survey depends on. */
export function useScores({ languages, settings }: Scoring, basis: string, isPaused: boolean): Scores {
  const last = useLast();
  const [stoppedAt, stopAt] = useState<string>();
  const key = JSON.stringify([{ languages, settings: forScoring(settings) }, basis]);
  const isCurrent = last.key === key;
  const isDue = !isCurrent && !isPaused && stoppedAt !== key;

  useEffect(() => {
    if (!isDue) return;
    let isWanted = true;
    const [scoring]: [Scoring] = JSON.parse(key);
    void run((control) =>
      callWorker('corpus', (api, onProgress) => api.surveyScores(scoring, onProgress), control),
    ).then((survey) => {
      if (survey) useLast.setState({ key, survey, languages: String(scoring.languages) });
      else if (isWanted) stopAt(key);
    });
    return () => void (isWanted = false);
  }, [key, isDue]);
  // Apart, so that the cause of a failure stays shown until something changes.
  useEffect(() => cancel, [key, isPaused]);

  return {
    isCurrent,
    survey: last.languages === String(languages) ? last.survey : undefined,
    resume: !isCurrent && stoppedAt === key ? () => stopAt(undefined) : undefined,
  };
}

export const testPairs = (languages: Pair<string>, control: JobControl): Promise<QueueSource> =>
  callWorker(
    'corpus',
    async (api, onProgress) => ({ pairs: (await api.currentSets(languages, onProgress)).sets.test }),
    control,
  );

export const pairsNear = (scoring: Scoring, threshold: number, control: JobControl): Promise<QueueSource> =>
  callWorker(
    'corpus',
    async (api, onProgress) => ({ pairs: await api.listNearThreshold(scoring, threshold, onProgress) }),
    control,
  );

export const loadScores = (languages: Pair<string>, file: File, control: JobControl): Promise<ImportedScores> =>
  callWorker(
    'corpus',
    (api, onProgress) => api.importScores(languages, { path: file.name, blob: file }, onProgress),
    control,
  );

export const removeScores = (languages: Pair<string>): void =>
  save(() => clearGivenScores(library, languagePairOf(languages)));
