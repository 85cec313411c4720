import type { Remote } from 'comlink';
import type { OnProgress } from '../../../base/progress';
import type { BuildResult } from '../../../corpus/build/manifest';
import type { Settings } from '../../../corpus/settings';
import type { Pair } from '../../../model/pair';
import type { Built, CorpusWorker } from '../../../workers/corpus.worker';
import { createJob, runJob, type JobControl } from '../../kit/jobs';
import { whenSaved } from '../../saving/state/queue';

async function inWorker<Result>(
  call: (api: Remote<CorpusWorker>, onProgress: OnProgress) => Promise<Result>,
  control: JobControl,
): Promise<Result> {
  // The worker reads the library, and the frozen sets, from the database.
  await whenSaved();
  return runJob(
    new Worker(new URL('../../../workers/corpus.worker.ts', import.meta.url), { type: 'module' }),
    call,
    control,
  );
}

export const surveyCorpus = (languages: Pair<string>, settings: Settings, control: JobControl): Promise<BuildResult> =>
  inWorker((api, onProgress) => api.survey(languages, settings, onProgress), control);

/** A build goes on while its user looks at other screens. */
export const buildJob = createJob();

export const buildArchive = (languages: Pair<string>, settings: Settings): Promise<Built | undefined> =>
  buildJob
    .getState()
    .run((control) => inWorker((api, onProgress) => api.build(languages, settings, onProgress), control));
