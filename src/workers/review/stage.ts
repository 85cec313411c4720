import { portion, type Report } from '../../model/progress';
import { throttled } from '../expose';

/** One of the equal stretches that a job's progress is made of. */
export const stage = (report: Report | undefined, index: number, stages: number): Report =>
  throttled(portion(report, index / stages, (index + 1) / stages));
