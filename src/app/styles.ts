import type { Remote } from 'comlink';
import type { SourceReport } from '../importing/restyle';
import type { Report } from '../model/progress';
import type { Outcome, Revision, StylesWorker } from '../workers/styles.worker';
import { runJob, type JobControl } from './jobs';
import { whenSaved } from './saving';

export type { Revision };

async function inWorker<Result>(
  call: (api: Remote<StylesWorker>, report: Report) => Promise<Result>,
  control: JobControl,
): Promise<Result> {
  await whenSaved();
  return runJob(new Worker(new URL('../workers/styles.worker.ts', import.meta.url), { type: 'module' }), call, control);
}

export const reportOnSources = (id: string, control: JobControl): Promise<SourceReport[]> =>
  inWorker((api) => api.report(id), control);

export const applyRevision = (
  id: string,
  revision: Revision,
  others: readonly { id: string; name: string }[],
  control: JobControl,
): Promise<Outcome> => inWorker((api, report) => api.apply(id, revision, others, report), control);
