// The time from a key to the frame that shows its effect.
import type { Page } from '@playwright/test';

/** Leaves in the trace the span from a key to the start of the next frame, at which `painted` resolves. */
export const PAINT_PROBE = `
  addEventListener('keydown', ({ key, timeStamp }) => {
    if (['Shift', 'Control', 'Alt'].includes(key)) return;
    window.painted = new Promise((resolve) =>
      requestAnimationFrame(() => resolve(void performance.measure('key', { start: timeStamp }))));
  }, true);
`;

/** The milliseconds to a key's paint, and those of them that the page's thread ran. */
export interface Paint {
  readonly wall: number;
  readonly cpu: number;
}

/** Times are in microseconds; `tdur` is the thread's own, which a busy machine does not stretch. */
type TraceEvent = Record<'ts' | 'dur' | 'tdur' | 'pid' | 'tid', number> & Record<'name' | 'ph', string>;

/** What the page's own thread did during `work`, which must press a key on a page that has run the probe. */
async function traced(page: Page, work: () => Promise<void>): Promise<{ keys: TraceEvent[]; tasks: TraceEvent[] }> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const keys = events.filter(({ name }) => name === 'key').sort((a, b) => a.ts - b.ts);
  const tasks = events.filter(
    ({ pid, tid, name }) => pid === keys[0].pid && tid === keys[0].tid && name.endsWith('::RunTask'),
  );
  return { keys, tasks };
}

/** The longest task during `work`, by the clock and by the thread's own time. */
export async function longestTask(page: Page, work: () => Promise<void>): Promise<Paint> {
  const { tasks } = await traced(page, work);
  const longest = (field: 'dur' | 'tdur') =>
    Math.round(tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000);
  return { wall: longest('dur'), cpu: longest('tdur') };
}

/** Presses the keys in turn. */
export async function paintsOf(page: Page, keys: readonly string[]): Promise<Paint[]> {
  const { keys: spans, tasks } = await traced(page, async () => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.evaluate('painted');
      await page.waitForTimeout(60);
    }
  });
  const [starts, ends] = ['b', 'e'].map((edge) => spans.filter(({ ph }) => ph === edge));
  if (starts.length !== keys.length) throw new Error('The trace lost some keys');
  return starts.map(({ ts: from }, at) => {
    const within = tasks.filter(({ ts }) => ts >= from && ts < ends[at].ts);
    // The last of them is the frame's, which goes on to lay out and paint.
    const end = Math.max(ends[at].ts, ...within.map(({ ts, dur }) => ts + dur));
    return { wall: (end - from) / 1000, cpu: within.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000 };
  });
}

const percentile = (values: number[], share: number): number =>
  Number(values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1].toFixed(1));

export function summaryOf(paints: readonly Paint[]): Record<string, number> {
  const [wall, cpu] = [paints.map((paint) => paint.wall), paints.map((paint) => paint.cpu)];
  return {
    'median ms': percentile(wall, 0.5),
    'p95 ms': percentile(wall, 0.95),
    'median CPU ms': percentile(cpu, 0.5),
    'p95 CPU ms': percentile(cpu, 0.95),
  };
}
