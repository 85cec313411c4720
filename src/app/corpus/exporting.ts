import type { ExportRequest, ExportWorker } from '../../workers/corpus-export.worker';
import { runJob, type JobControl } from '../jobs';

export type { ExportRequest };
export type Export = Awaited<ReturnType<ExportWorker['exportPairs']>>;

export const exportPairs = (request: ExportRequest, control: JobControl): Promise<Export> =>
  runJob<ExportWorker, Export>(
    new Worker(new URL('../../workers/corpus-export.worker.ts', import.meta.url), { type: 'module' }),
    (api, report) => api.exportPairs(request, report),
    control,
  );
