import type { SourceReport } from '../../../importing/restyle';
import type { RestyleResult, StyleEdit } from '../../../services/editing/styles';
import { callWorker, type JobControl } from '../../kit/jobs';

export type { StyleEdit };

export const fetchSourceReports = (id: string, control: JobControl): Promise<SourceReport[]> =>
  callWorker('styles', (api) => api.reportOnSources(id), control);

export const applyRevision = (
  id: string,
  revision: StyleEdit,
  others: readonly { id: string; name: string }[],
  control: JobControl,
): Promise<RestyleResult> =>
  callWorker('styles', (api, onProgress) => api.applyStyles(id, revision, others, onProgress), control);
