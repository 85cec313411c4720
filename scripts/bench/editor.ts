// The editor in Chromium, on the built site: from a key to its paint, long tasks while scrolling, and opening.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { seeded } from '../../src/base/random';
import { withApp } from '../browser';
import { syntheticPairs } from '../samples/pairs';
import { longestTask, PAINT_PROBE, paintsOf, summaryOf } from './painting';

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [400, 20_000];

type Round = [name: string | undefined, key: string][];

/** Each round runs these in turn, near the episode's end, where the list has the most to add up. */
// prettier-ignore
const ON_A_ROW: Round = [
  ['down', 'ArrowDown'], ['merge', 'm'], ['split', 's'], ['swap', 'x'], ['undo', 'Control+z'], ['redo', 'Control+Shift+z'],
  ['swap sides', 'Shift+X'], [undefined, 'Control+z'], ['unlink', 'u'], ['pick', 'l'], [undefined, 'ArrowRight'],
  [undefined, 'ArrowDown'], ['link', 'Enter'], [undefined, 'ArrowLeft'], ['start a trim', 't'], ['trim', 'Enter'],
  ['move cue', 'Alt+ArrowDown'], ['drop cue', 'Shift+D'], ['edit', 'e'], ['type', 'a'], ['keep text', 'Enter'],
  ['origin', 'o'], [undefined, 'o'], ['page down', 'PageDown'], [undefined, 'PageDown'], ['doubt', 'q'], [undefined, 'PageUp'],
  [undefined, 'q'], [undefined, 'PageUp'], [undefined, 'q'], [undefined, 'ArrowUp'], ['next doubtful', 'n'], ['confirm', 'Enter'],
  ['drop', 'd'], [undefined, 'Enter'], [undefined, 'Control+z'], [undefined, 'ArrowUp'],
];

// prettier-ignore
const ON_THE_EPISODE: Round = [
  ['palette', 'Control+k'], [undefined, 'Escape'], ['key help', '?'], [undefined, 'Escape'], ['find', 'Control+f'],
  [undefined, 'Escape'], ['select all', 'Control+a'], [undefined, 'Escape'], ['last row', 'End'],
  ['confirm all confident', 'Shift+A'], ['undo that', 'Control+z'],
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

async function timeKeys(page: Page, round: Round, rounds: number): Promise<void> {
  const presses = Array.from({ length: rounds }, () => round).flat();
  const paints = await paintsOf(
    page,
    presses.map(([, key]) => key),
  );
  const line = (wanted: (name?: string) => boolean) => summaryOf(paints.filter((_, at) => wanted(presses[at][0])));
  const lines = round.flatMap(([name]) => (name ? [[name, line((each) => each === name)]] : []));
  console.table({ ...Object.fromEntries(lines), all: line(Boolean) });
}

/** The scripts that the page names: the entry and all that it imports before it can draw. */
function firstScreenKilobytes(): number {
  const scripts = readFileSync('dist/site/index.html', 'utf8').match(/assets\/[^"]+\.js/g)!;
  return scripts.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/site/${path}`)).length, 0) / 1000;
}

async function watchTasks(page: Page, name: string, work: () => Promise<void>): Promise<void> {
  const { wall, cpu } = await longestTask(page, work);
  console.log(`${name}: the longest task took ${wall} ms; the longest by CPU time, ${cpu} ms`);
}

console.log(`Script for the first screen: ${firstScreenKilobytes().toFixed(0)} KB gzipped`);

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
    await page.evaluate(PAINT_PROBE);
    await page.keyboard.press('End');
    for (let pages = 0; pages < 39; pages++) await page.keyboard.press('PageUp');
    await timeKeys(page, ON_A_ROW, 20);
    await watchTasks(page, 'Holding ↓ for 300 rows at the start, middle and end', async () => {
      for (const row of [1, size / 2, size - 300]) {
        await page.evaluate(`location.hash += '?row=${row}'`);
        for (let repeat = 0; repeat < 300; repeat++) await page.keyboard.down('ArrowDown');
        await page.keyboard.up('ArrowDown');
      }
    });
    await grid.hover();
    await watchTasks(page, 'Scrolling from end to end in 200 turns of the wheel', async () => {
      await page.keyboard.press('Home');
      const height = await grid.evaluate((element) => element.scrollHeight);
      for (let turn = 0; turn < 200; turn++) await page.mouse.wheel(0, height / 200);
    });
    await timeKeys(page, ON_THE_EPISODE, 5);
  });
}
