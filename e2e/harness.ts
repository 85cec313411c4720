import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { serveSite } from '../scripts/site';

export { expect };

/** Each test has its own server of the built site, and fails on an uncaught error or a breach of the page's policy. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  page: async ({ page }, use) => {
    const faults = watchFaults(page);
    await page.goto('./');
    await use(page);
    expect(faults).toEqual([]);
  },
  /** Opens the app in another browser profile: someone else's machine. */
  colleague: async ({ browser, site }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      contexts.push(await browser.newContext({ baseURL: site.url, ...options }));
      const page = await contexts.at(-1).newPage();
      await page.goto('./');
      return page;
    });
    for (const context of contexts) await context.close();
  },
});

/** The service worker copies the whole site at each first visit, so only the tests that need it let it run. */
export const offlineTest = test.extend({ serviceWorkers: 'allow' });

function watchFaults(page) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
  return faults;
}

export const textFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** The file that `action` downloads, in the form that `setInputFiles` takes. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  const buffer = await readFile(await download.path());
  return { name: download.suggestedFilename(), mimeType: 'application/octet-stream', buffer };
}

export const readyOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

/** The two themes differ only in their colours, so the other rules run once. */
export async function expectAccessible(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    // The legacy mode opens no second page, and differs only for frames, which the app has none of.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    const { violations } = await axe.analyze();
    expect(
      violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    ).toEqual([]);
  }
}
