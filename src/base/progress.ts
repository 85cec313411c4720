/** How a long job tells its caller where it is. Call it as often as is convenient: the caller throttles. */
export type OnProgress = (done: number, total: number) => void;

/** Reports a part of a job as the stretch from `from` to `to` of the whole. */
export const portion =
  (onProgress: OnProgress | undefined, from: number, to: number): OnProgress =>
  (done, total) =>
    onProgress?.(from + ((to - from) * done) / (total || 1), 1);
