import { readThreshold } from '../../../services/library/threshold';
import { library } from '../../../storage/library';
import { callWorker, type JobControl } from '../../kit/jobs';

export const thresholdIn = (id: string): Promise<number> => readThreshold(library, id);

export async function moveThreshold(ids: readonly string[], threshold: number, control: JobControl): Promise<true> {
  await callWorker('editor', (api, onProgress) => api.setThreshold(ids, threshold, onProgress), control);
  return true;
}
