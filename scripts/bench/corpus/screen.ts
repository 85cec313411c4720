import type { Page } from '@playwright/test';
import { restoreLibrary, withApp, type App } from '../../browser';
import { syntheticWords } from '../../samples/pairs';

/** From pressing Search to the frames that show the first hits and the last, timed in the page. */
async function search(page: Page, query: string): Promise<object> {
  await page.getByRole('searchbox').clear();
  await page.getByRole('searchbox').pressSequentially(query, { delay: 400 });
  return page.evaluate(async (text) => {
    const start = performance.now();
    document.querySelector<HTMLFormElement>('[role=search]')!.requestSubmit();
    while (![...document.querySelectorAll('mark')].some((mark) => mark.textContent === text))
      await new Promise(requestAnimationFrame);
    const firstMs = Math.round(performance.now() - start);
    const status = document.querySelector('h2 > [role=status]')!;
    while (!status.textContent.endsWith('found')) await new Promise(requestAnimationFrame);
    return { firstMs, seconds: Math.round(performance.now() - start) / 1000, result: status.textContent };
  }, query);
}

/** Adds the longest time for which the page could not answer. */
async function withPauses({ page, measure }: App, work: () => Promise<unknown>): Promise<object> {
  await page.evaluate(`
    window.pause = 0;
    new PerformanceObserver((tasks) => (pause = Math.max(pause, ...tasks.getEntries().map((task) => task.duration))))
      .observe({ type: 'longtask' })`);
  return { ...(await measure(work)), longestPauseMs: await page.evaluate('pause') };
}

export async function measureScreen(app: App): Promise<object> {
  const { page, url } = app;
  const figures: Record<string, object> = {};
  await page.goto(`${url}#/corpus/search`);
  await page.reload();
  const words = syntheticWords();
  for (const rank of [10, 1000, 29_000]) figures[`search, word ${rank}`] = await search(page, words[rank][0]);

  figures['count and chart'] = await withPauses(app, async () => {
    await page.getByRole('link', { name: 'Build' }).click();
    await page.getByRole('heading', { name: 'Statistics' }).waitFor();
  });
  await page.reload();
  const button = page.getByRole('button', { name: 'Build and download' });
  await button.waitFor();
  figures['build and download'] = await withPauses(app, async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
    await download.path();
  });
  return figures;
}

export const measureLibrary = (backup: string): Promise<object> =>
  withApp(async (app) => {
    await restoreLibrary(app, backup);
    return measureScreen(app);
  });

/** From choosing the file, through the preview, until every part is stored. */
export const measureImport = (table: string): Promise<object> =>
  withApp(async ({ page, url, measure }) => {
    await page.goto(`${url}#/corpus`);
    await page.getByText('no pairs yet').waitFor();
    return measure(async () => {
      await page.getByLabel('Import aligned pairs').setInputFiles(table);
      await page.getByRole('button', { name: 'Import', exact: true }).click();
      await page.getByRole('button', { name: 'Open in the editor' }).waitFor();
    });
  });
