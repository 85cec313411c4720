import { chromium, type BrowserContext, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchOptions } from './setup/chromium.js';
import { serveSite } from './site';

export interface App {
  readonly page: Page;
  readonly url: string;
  /** Runs `work`, and gives its time by the clock and on the processor, and how far the pages' and workers' memory rose. */
  measure(work: () => Promise<unknown>): Promise<{ seconds: number; cpuSeconds: number; megabytes: number }>;
}

/** A profile on disk: in a private window, IndexedDB would live in memory. */
export const launchProfile = (profile: string): Promise<BrowserContext> =>
  chromium.launchPersistentContext(profile, {
    ...launchOptions,
    locale: 'en-US',
    viewport: { width: 1440, height: 900 },
  });

/** The ids of the profile's processes whose command line holds `mark`. */
export function processesOf(profile: string, mark = ''): number[] {
  const lines = execFileSync('ps', ['-wweo', 'pid,args'], { encoding: 'utf8' }).split('\n');
  return lines.filter((line) => line.includes(profile) && line.includes(mark)).map((line) => parseInt(line));
}

function residentMegabytes(pid: number): number {
  try {
    return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024;
  } catch {
    return 0; // The process has ended.
  }
}

/** User and system time of the profile's processes, in hundredths of a second. */
function processorTicks(profile: string): number {
  const ticksOf = (pid: number): number => {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
    return Number(fields[11]) + Number(fields[12]);
  };
  return processesOf(profile).reduce((sum, pid) => sum + (existsSync(`/proc/${pid}`) ? ticksOf(pid) : 0), 0);
}

async function measure(profile: string, work: () => Promise<unknown>): ReturnType<App['measure']> {
  const renderers = processesOf(profile, '--type=renderer');
  const resident = (): number => renderers.reduce((sum, pid) => sum + residentMegabytes(pid), 0);
  const before = resident();
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, resident())), 50);
  const ticks = processorTicks(profile);
  const start = performance.now();
  await work().finally(() => clearInterval(sampler));
  return {
    seconds: Math.round(performance.now() - start) / 1000,
    cpuSeconds: (processorTicks(profile) - ticks) / 100,
    megabytes: Math.round(peak - before),
  };
}

/** Opens the built site in a fresh profile, and clears up after `trial`. */
export async function withApp<T>(trial: (app: App) => Promise<T>, folder?: string): Promise<T> {
  const site = await serveSite(folder);
  const profile = mkdtempSync(join(tmpdir(), 'awase-profile-'));
  const context = await launchProfile(profile);
  try {
    const [page] = context.pages();
    page.setDefaultTimeout(600_000);
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    return await trial({ page, url: site.url, measure: (work) => measure(profile, work) });
  } finally {
    await context.close();
    await site.stop();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function restoreLibrary({ page, url }: Pick<App, 'page' | 'url'>, backup: string): Promise<void> {
  await page.goto(`${url}#/team`);
  await page.getByLabel('Restore or merge a file').setInputFiles(backup);
  await page.getByText('episodes added').waitFor();
}
