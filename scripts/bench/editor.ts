// The editor in Chromium, on the built site: from a key to its paint, long tasks while scrolling, and opening.
import type { Page } from '@playwright/test';
import { seeded } from '../../src/model/random';
import { withApp } from './browser';
import { syntheticPairs } from './synthetic';

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [400, 20_000];
const ROUNDS = 40;

/** Each round runs these in turn, near the episode's end, where the list has the most to add up. */
// prettier-ignore
const ROUND: [name: string, key: string][] = [
  ['down', 'ArrowDown'], ['merge', 'm'], ['split', 's'], ['swap', 'x'], ['undo', 'Control+z'], ['redo', 'Control+Shift+z'],
  ['move cue', 'Alt+ArrowDown'], ['drop cue', 'Shift+D'], ['edit', 'e'], ['type', 'a'], ['keep text', 'Enter'],
  ['page down', 'PageDown'], ['doubt', 'q'], ['page up', 'PageUp'], ['next doubtful', 'n'], ['confirm', 'Enter'], ['drop', 'd'],
];

/** Two SubRip files timed by different hands, in which some cues of one are two in the other. */
function files(rows: number): { name: string; mimeType: string; buffer: Buffer }[] {
  const random = seeded(rows);
  const stamp = (time: number) => new Date(time).toISOString().slice(11, 23).replace('.', ',');
  const tracks: string[][] = [[], []];
  const add = (side: number, start: number, end: number, text: string) =>
    tracks[side].push(`${tracks[side].length + 1}\n${stamp(start)} --> ${stamp(end)}\n${text}\n`);
  let start = 5000;
  for (const [zh, ja] of syntheticPairs(rows, rows)) {
    const [end, jitter] = [start + 800 + zh.length * 160, random() * 300];
    add(0, start, end, zh);
    const parts = random() < 0.2 ? [ja.slice(0, ja.length / 2), ja.slice(ja.length / 2)] : [ja];
    const length = (end - start) / parts.length;
    parts.forEach((part, at) => add(1, start + jitter + at * length, start + jitter + (at + 1) * length, part));
    start = end + random() * 1200;
  }
  return ['zh', 'ja'].map((language, side) => ({
    name: `Bench 01.${language}.srt`,
    mimeType: 'text/plain',
    buffer: Buffer.from(tracks[side].join('\n')),
  }));
}

/** `painted` resolves after the frame that follows a key, with the time since the key went down. */
const PROBES = `
  addEventListener('keydown', ({ key, timeStamp }) => {
    if (['Shift', 'Control', 'Alt'].includes(key)) return;
    window.painted = new Promise((resolve) => requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - timeStamp);
      port2.postMessage(0);
    }));
  }, true);
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });
`;

const percentile = (values: number[], share: number): number =>
  Number(values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1].toFixed(1));

async function timeKeys(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const cpu = async () =>
    1000 * (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
  const samples = ROUND.map(() => ({ wall: [] as number[], cpu: [] as number[] }));
  await page.keyboard.press('End');
  for (let pages = 0; pages < 36; pages++) await page.keyboard.press('PageUp');
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, [, key]] of ROUND.entries()) {
      const before = await cpu();
      await page.keyboard.press(key);
      samples[at].wall.push(await page.evaluate<number>('painted'));
      samples[at].cpu.push((await cpu()) - before);
      await page.waitForTimeout(60);
    }
  }
  const all = { wall: samples.flatMap(({ wall }) => wall), cpu: samples.flatMap(({ cpu }) => cpu) };
  const line = ({ wall, cpu }: typeof all) => ({
    'median ms': percentile(wall, 0.5),
    'p95 ms': percentile(wall, 0.95),
    'p95 CPU ms': percentile(cpu, 0.95),
  });
  console.table({ ...Object.fromEntries(ROUND.map(([name], at) => [name, line(samples[at])])), all: line(all) });
}

async function countLongTasks(page: Page, name: string, work: () => Promise<void>): Promise<void> {
  await page.evaluate('longTasks.length = 0');
  await work();
  const tasks = await page.evaluate<number[]>('longTasks');
  console.log(
    `${name}: ${tasks.length} tasks over 50 ms${tasks.length ? `, the longest ${Math.max(...tasks)} ms` : ''}`,
  );
}

for (const size of SIZES) {
  await withApp(async ({ page, measure }) => {
    const [inputs, grid] = [files(size), page.getByRole('grid')];
    const { seconds } = await measure(async () => {
      await page.getByLabel('Choose files').setInputFiles(inputs);
      await page.waitForFunction(() => document.activeElement?.role === 'grid');
    });
    console.log(
      `\n${await grid.getAttribute('aria-rowcount')} rows: two files to a grid that takes keys in ${seconds} s`,
    );
    await page.evaluate(PROBES);
    await timeKeys(page);
    await countLongTasks(page, 'Holding ↓ for 300 rows at the start, middle and end', async () => {
      for (const row of [1, size / 2, size - 300]) {
        await page.evaluate(`location.hash += '?row=${row}'`);
        for (let repeat = 0; repeat < 300; repeat++) await page.keyboard.down('ArrowDown');
        await page.keyboard.up('ArrowDown');
      }
    });
    await page.keyboard.press('Home');
    await grid.hover();
    await countLongTasks(page, 'Scrolling from end to end in 200 turns of the wheel', async () => {
      const height = await grid.evaluate((element) => element.scrollHeight);
      for (let turn = 0; turn < 200; turn++) await page.mouse.wheel(0, height / 200);
    });
  });
}
