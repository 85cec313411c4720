import type { Settings } from '../../../corpus/settings';
import type { Pair } from '../../../model/pair';
import type { Built } from '../../../workers/apis/corpus';
import { callWorker, createJob } from '../../kit/jobs';
import { messages } from '../build/messages';

/** A build goes on while its user looks at other screens. */
export const buildJob = createJob(messages.building);

export const buildArchive = (languages: Pair<string>, settings: Settings): Promise<Built | undefined> =>
  buildJob
    .getState()
    .run((control) => callWorker('corpus', (api, onProgress) => api.build(languages, settings, onProgress), control));
