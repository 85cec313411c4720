import type { Message } from './message';

/** How a long job tells its caller where it is. Call it as often as is convenient: the caller throttles. */
export type OnProgress = (done: number, total: number) => void;

/** Reports a part of a job as the stretch from `from` to `to` of the whole. */
export const portion =
  (onProgress: OnProgress | undefined, from: number, to: number): OnProgress =>
  (done, total) =>
    onProgress?.(from + ((to - from) * done) / (total || 1), 1);

/** Starts work on all the items at once, and reports each as it ends. */
export function eachWithProgress<Item, Result>(
  items: readonly Item[],
  onProgress: OnProgress,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  let done = 0;
  return Promise.all(items.map((item) => work(item).finally(() => onProgress(++done, items.length))));
}

/** The pace of a job's first moments says little. */
const SETTLING_TIME = 3000;

/** Gives a function from the share done to the seconds left at the pace so far, once that is known. */
export function timeLeftEstimator(now: () => number = Date.now): (share: number) => number | undefined {
  let first: { time: number; share: number } | undefined;
  return (share) => {
    if (!first || share < first.share) first = { time: now(), share };
    const [elapsed, gained] = [now() - first.time, share - first.share];
    return elapsed >= SETTLING_TIME && gained > 0 ? ((1 - share) * elapsed) / gained / 1000 : undefined;
  };
}

/** Rounded up, as coarsely as an estimate deserves. */
export function timeLeft(seconds: number): Message {
  const [minutes, rounded] = [Math.ceil(seconds / 60), 5 * Math.ceil(seconds / 5) || 5];
  return seconds > 90
    ? { en: `about ${minutes} min left`, zh: `约剩 ${minutes} 分钟`, ja: `残り約 ${minutes} 分` }
    : { en: `about ${rounded} s left`, zh: `约剩 ${rounded} 秒`, ja: `残り約 ${rounded} 秒` };
}
