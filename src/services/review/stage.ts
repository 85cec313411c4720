import { portion, type OnProgress } from '../../base/progress';

/** One of the equal parts that a job's progress is made of. */
export const stage = (onProgress: OnProgress | undefined, index: number, stages: number): OnProgress =>
  portion(onProgress, index / stages, (index + 1) / stages);
