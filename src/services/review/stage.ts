import { portion, type OnProgress } from '../../base/progress';
import { throttled } from '../../workers/expose';

/** One of the equal stretches that a job's progress is made of. */
export const stage = (onProgress: OnProgress | undefined, index: number, stages: number): OnProgress =>
  throttled(portion(onProgress, index / stages, (index + 1) / stages));
