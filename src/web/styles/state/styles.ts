import type { Remote } from 'comlink';
import type { OnProgress } from '../../../base/progress';
import type { SourceReport } from '../../../importing/restyle';
import type { RestyleResult, Revision, StylesWorker } from '../../../workers/styles.worker';
import { runJob, type JobControl } from '../../kit/jobs';
import { whenSaved } from '../../saving/state/queue';

export type { Revision };

async function inWorker<Result>(
  call: (api: Remote<StylesWorker>, onProgress: OnProgress) => Promise<Result>,
  control: JobControl,
): Promise<Result> {
  await whenSaved();
  return runJob(
    new Worker(new URL('../../../workers/styles.worker.ts', import.meta.url), { type: 'module' }),
    call,
    control,
  );
}

export const reportOnSources = (id: string, control: JobControl): Promise<SourceReport[]> =>
  inWorker((api) => api.report(id), control);

export const applyRevision = (
  id: string,
  revision: Revision,
  others: readonly { id: string; name: string }[],
  control: JobControl,
): Promise<RestyleResult> => inWorker((api, onProgress) => api.apply(id, revision, others, onProgress), control);
