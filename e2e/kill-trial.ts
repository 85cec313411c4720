// Kills the browser at a seeded moment of some work, starts it again, and checks what is left.
import type { Page } from '@playwright/test';
import assert from 'node:assert/strict';
import { mkdtempSync, openAsBlob, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { launchProfile, processesOf } from '../scripts/browser';
import { ROWS_AN_EPISODE, srtOf, writeLibraryFile } from '../scripts/samples/library';
import { syntheticEpisodes } from '../scripts/samples/pairs';
import { seeded } from '../src/base/random';
import { readBackup } from '../src/formats/backup';
import type { Bundle } from '../src/model/episode';

interface Work {
  /** About how long it lasts once some of it is shown as stored, in milliseconds. */
  readonly lasts: number;
  start(page: Page, folder: string): Promise<void>;
  /** Goes on with the work, and gives how much of it the screen shows as stored. */
  step(page: Page): Promise<number>;
  /** The same count, from what is stored. */
  count(bundles: readonly Bundle[]): number;
}

async function restore(page: Page, folder: string, episodes: number): Promise<void> {
  await writeLibraryFile(join(folder, 'library.awase'), episodes);
  await page.getByLabel('Choose files').setInputFiles(join(folder, 'library.awase'));
}

async function episodesShown(page: Page): Promise<number> {
  await setTimeout(20);
  const counts = await page.locator('tbody th small').allTextContents();
  return counts.reduce((sum, text) => sum + parseInt(text), 0);
}

export const WORKS = {
  edits: {
    lasts: 2000,
    async start(page, folder) {
      await restore(page, folder, 1);
      await page.getByRole('link', { name: 'Episode 1' }).click();
      await page.getByRole('gridcell').first().waitFor();
    },
    async step(page) {
      for (const key of ['m', 'ArrowDown', 'm', 'ArrowDown']) await page.keyboard.press(key, { delay: 15 });
      const rowsSaved = await page.waitForFunction(
        () => document.querySelector('[data-status=saved]') && document.querySelector('[role=grid]')?.ariaRowCount,
      );
      return ROWS_AN_EPISODE - Number(await rowsSaved.jsonValue());
    },
    count: ([{ episode }]) => ROWS_AN_EPISODE - episode.rows.length,
  },
  import: {
    lasts: 800,
    async start(page) {
      const files = [...syntheticEpisodes(12 * ROWS_AN_EPISODE)].flatMap(({ name, tracks, languages }) =>
        tracks.map((track, side) => ({
          name: `Series ${name}.${languages[side]}.srt`,
          mimeType: 'text/plain',
          buffer: Buffer.from(srtOf(track)),
        })),
      );
      await page.getByLabel('Choose files').setInputFiles(files);
      await page.getByRole('button', { name: 'Import 12 episodes' }).click();
    },
    step: episodesShown,
    count: (bundles) => bundles.length,
  },
  restore: {
    lasts: 1500,
    start: (page, folder) => restore(page, folder, 200),
    step: episodesShown,
    count: (bundles) => bundles.length,
  },
} satisfies Record<string, Work>;

/** Everything stored, by way of a backup: reading one checks the invariant of each episode. */
async function storedBundles(page: Page, url: string): Promise<Bundle[]> {
  await page.goto(`${url}#/team`);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Back up everything' }).click();
  const bundles: Bundle[] = [];
  for await (const item of readBackup(await openAsBlob(await (await download).path()))) {
    if (item.is === 'episode') bundles.push(item);
  }
  await page.goto(url);
  await page.getByRole('table').waitFor();
  assert.equal(bundles.length, await episodesShown(page), 'an episode is listed but cannot be read');
  return bundles;
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has gone with its parent.
  }
}

/** Throws if anything that was shown as stored is lost, or if an episode is there in part. */
export async function killTrial(url: string, work: Work, seed: number): Promise<{ shown: number; stored: number }> {
  const folder = mkdtempSync(join(tmpdir(), 'awase-kill-'));
  const profile = join(folder, 'profile');
  let context = await launchProfile(profile);
  try {
    const [page] = context.pages();
    await page.goto(url);
    await work.start(page, folder);
    const processes = processesOf(profile);
    let shown = 0;
    // A kill before that could lose nothing, however slow the machine.
    while (!shown) shown = await work.step(page);
    const killed = setTimeout(seeded(seed)() * work.lasts).then(() => processes.forEach(kill));
    const keepWorking = async (): Promise<never> => {
      for (;;) shown = Math.max(shown, await work.step(page));
    };
    await Promise.allSettled([keepWorking(), killed]);

    context = await launchProfile(profile);
    const bundles = await storedBundles(await context.newPage(), url);
    for (const { episode, files } of bundles) assert.equal(files.length, episode.sources.length, 'a source is missing');
    const stored = work.count(bundles);
    assert.ok(stored >= shown, `${shown} were shown as stored, and ${stored} are`);
    return { shown, stored };
  } finally {
    await context.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
