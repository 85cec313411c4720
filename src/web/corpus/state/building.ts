import type { BuildResult } from '../../../corpus/build/result';
import type { Settings } from '../../../corpus/settings';
import type { Pair } from '../../../model/pair';
import type { Built } from '../../../workers/apis/corpus';
import { callWorker, createJob, type JobControl } from '../../kit/jobs';
import { messages } from '../build/messages';

export const surveyCorpus = (languages: Pair<string>, settings: Settings, control: JobControl): Promise<BuildResult> =>
  callWorker('corpus', (api, onProgress) => api.survey(languages, settings, onProgress), control);

/** A build goes on while its user looks at other screens. */
export const buildJob = createJob(messages.building);

export const buildArchive = (languages: Pair<string>, settings: Settings): Promise<Built | undefined> =>
  buildJob
    .getState()
    .run((control) => callWorker('corpus', (api, onProgress) => api.build(languages, settings, onProgress), control));
