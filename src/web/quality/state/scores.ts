import { languagePairOf } from '../../../corpus/batch';
import { forScoring } from '../../../corpus/levels';
import type { Pair } from '../../../model/pair';
import type { ImportedScores } from '../../../services/corpus/scores';
import { clearGivenScores } from '../../../services/corpus/settings';
import type { ScoredPair, ScoreSurvey, Scoring } from '../../../services/quality/scores';
import { library } from '../../../storage/library';
import { callWorker, type JobControl } from '../../kit/jobs';
import { save } from '../../kit/saving';
import { createSurvey, type Survey } from '../../listings/state/surveys';
import type { QueueSource } from '../../queue/state/start';

export type { ScoredPair, ScoreSurvey, Scoring };

export type Scores = Survey<ScoreSurvey>;

const useSurvey = createSurvey((scoring: Scoring, control) =>
  callWorker('corpus', (api, onProgress) => api.surveyScores(scoring, onProgress), control),
);

export const useScores = ({ languages, settings }: Scoring, basis: string, isPaused: boolean): Scores =>
  useSurvey({ languages, settings: forScoring(settings) }, basis, !isPaused);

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
