import type { Report } from '../../model/progress';
import { throttled } from '../expose';

/** One of the equal stretches that a job's progress is made of. */
export const stage = (report: Report | undefined, index: number, stages: number): Report =>
  throttled((done, total) => report?.(index + done / total, stages));
