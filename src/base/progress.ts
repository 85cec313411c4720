import type { Message } from './message';

/** How a long job tells its caller where it is. Call it as often as is convenient: the caller throttles. */
export type OnProgress = (done: number, total: number) => void;

/** Reports a part of a job as the range from `from` to `to` of the whole. */
export const portion =
  (onProgress: OnProgress | undefined, from: number, to: number): OnProgress =>
  (done, total) =>
    onProgress?.(from + ((to - from) * done) / (total || 1), 1);

/** One of the equal parts that a job's progress is made of. */
export const stage = (onProgress: OnProgress | undefined, index: number, stages: number): OnProgress =>
  portion(onProgress, index / stages, (index + 1) / stages);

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
const MARK_INTERVAL = 500;

/** Gives a function from the share done to the seconds left, once that is known. It goes by the latter half of the time so far. */
export function timeLeftEstimator(now: () => number = Date.now): (share: number) => number | undefined {
  let marks: { readonly time: number; readonly share: number }[] = [];
  return (share) => {
    const time = now();
    if (share < (marks.at(-1)?.share ?? 0)) marks = [];
    if (time - (marks.at(-1)?.time ?? -Infinity) >= MARK_INTERVAL) marks.push({ time, share });
    const from = marks[(marks.length - 1) >> 1];
    if (time - marks[0].time < SETTLING_TIME || share <= from.share) return undefined;
    return ((1 - share) * (time - from.time)) / (share - from.share) / 1000;
  };
}

/** Rounded up, as coarsely as an estimate deserves. */
export function timeLeft(seconds: number): Message {
  const [minutes, rounded] = [Math.ceil(seconds / 60), 5 * Math.ceil(seconds / 5) || 5];
  return seconds > 90
    ? { en: `about ${minutes} min left`, zh: `约剩 ${minutes} 分钟`, ja: `残り約 ${minutes} 分` }
    : { en: `about ${rounded} s left`, zh: `约剩 ${rounded} 秒`, ja: `残り約 ${rounded} 秒` };
}
