// Imports real files, in this checkout and in another to compare it with.
// npm run bench -- crawl FOLDER|FILE FILE [--browser [--cancel]] [--against CHECKOUT] [--copies N] [--runs N]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { withApp, type App } from '../browser';
import { writeAlteredCopies } from '../samples/copies';
import { runCommand } from './command';
import { toGrid } from './importing/screen';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    browser: { type: 'boolean' },
    cancel: { type: 'boolean' },
    against: { type: 'string' },
    copies: { type: 'string' },
    runs: { type: 'string', default: '1' },
  },
});

type Figures = { seconds: number } & Record<string, unknown>;

function onCommandLine(checkout: string, paths: string[]): Figures {
  const { notes, ...usage } = runCommand(checkout, ['align', ...paths]);
  return { ...usage, episodes: /from ([\d,]+) episode/.exec(notes)?.[1] };
}

const WATCH_TASKS = `window.longest = 0; new PerformanceObserver((list) => {
  for (const { duration } of list.getEntries()) window.longest = Math.max(window.longest, duration);
}).observe({ type: 'longtask' }); 0`;

const HOUR = 3_600_000;

async function toLibrary({ page, measure }: App, folder: string): Promise<Figures> {
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  // By a plain selector: looking for a role or a text in a large page is itself a long task.
  const appearance = (selector: string) =>
    page.waitForFunction((own) => document.querySelector(own), selector, { polling: 200 });
  page.setDefaultTimeout(HOUR);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Choose a folder').click()]);
  const figures: Record<string, unknown> = {};
  const start = performance.now();
  const usage = await measure(async () => {
    await chooser.setFiles(folder);
    // From here on: before it, the browser itself is busy making the list of files.
    await page.evaluate(WATCH_TASKS);
    await appearance('table');
    figures.secondsToTable = Math.round(performance.now() - start) / 1000;
    figures.found = await page.locator('h2[aria-live]').textContent();
    await page.locator('h2[aria-live] ~ button').last().click();
    if (values.cancel) {
      await page.waitForTimeout(3000);
      const cancelled = performance.now();
      await button('Cancel').click();
      await button('Continue importing').click();
      figures.secondsToCancel = Math.round(performance.now() - cancelled) / 1000;
    }
    await appearance('summary [role=status]');
  });
  return { ...usage, ...figures, longestTaskMs: await page.evaluate('window.longest') };
}

const inBrowser = (checkout: string, paths: string[]): Promise<Figures> =>
  withApp(
    (app) => (paths.length > 1 ? (toGrid(app, paths) as Promise<Figures>) : toLibrary(app, paths[0])),
    join(checkout, 'dist/site'),
  );

const scratch = mkdtempSync(join(tmpdir(), 'awase-crawl-'));
try {
  if (values.copies) writeAlteredCopies(positionals[0], Number(values.copies), scratch);
  const paths = values.copies ? [scratch] : positionals;
  const checkouts = ['.', ...(values.against ? [values.against] : [])];
  const runs = checkouts.map((): Figures[] => []);
  for (let run = 0; run < Number(values.runs); run++) {
    for (const [at, checkout] of checkouts.entries())
      runs[at].push(await (values.browser ? inBrowser : onCommandLine)(checkout, paths));
  }
  const medians = runs.map((own) => own.sort((a, b) => a.seconds - b.seconds)[own.length >> 1]);
  console.table(Object.fromEntries(checkouts.map((checkout, at) => [checkout, medians[at]])));
  if (values.against) console.log(`${(medians[1].seconds / medians[0].seconds).toFixed(2)} times as fast`);
} finally {
  rmSync(scratch, { recursive: true });
}
