/** How a long job tells its caller where it is. Call it as often as is convenient: the caller throttles. */
export type Report = (done: number, total: number) => void;

/** Reports a part of a job as the stretch from `from` to `to` of the whole. */
export const portion =
  (report: Report | undefined, from: number, to: number): Report =>
  (done, total) =>
    report?.(from + ((to - from) * done) / (total || 1), 1);
