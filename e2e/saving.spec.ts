import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveSite } from '../scripts/site';
import { downloaded, expect, offlineTest, readyOffline, test } from './harness';
import { act, goTo, importEpisode, pressOn, row, saved, stallWrites } from './workbench';

const expectStatus = (page, number, status) => expect(row(page, number)).toHaveAttribute('data-status', status);

test('of two tabs one edits, and the other follows and can take over', async ({ page, context }) => {
  await importEpisode(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(second.getByText('This tab follows it')).toBeVisible();
  await pressOn(second, 5, 'd');
  await pressOn(page, 1, 'd');
  await expectStatus(second, 1, 'dropped');
  await expectStatus(second, 5, 'confident');

  await second.getByRole('button', { name: 'Edit here' }).click();
  await expect(second.getByText('This tab follows it')).toBeHidden();
  await expect(page.getByText('This tab follows it')).toBeVisible();
  await pressOn(second, 3, 'd');
  await expectStatus(page, 3, 'dropped');

  await saved(second);
  await second.close();
  await expect(page.getByText('This tab follows it')).toBeHidden();
  await page.keyboard.press('Control+z');
  await expectStatus(page, 3, 'confident');
  await expectStatus(page, 1, 'dropped');
});

offlineTest(
  'a new version waits until the edit in hand is saved, in a tab that is open since the first visit',
  async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), 'awase-site-'));
    cpSync('dist/site', folder, { recursive: true });
    const site = await serveSite(folder);
    await page.goto(site.url);
    await readyOffline(page);
    await importEpisode(page);

    appendFileSync(join(folder, 'sw.js'), '\n// The next release.');
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    const update = page.getByRole('button', { name: 'Update' });
    await expect(update).toBeVisible();
    const resume = await stallWrites(page);
    await pressOn(page, 1, 'd');
    await update.click();
    await page.waitForTimeout(1000);
    await expect(page.getByText('Saving…')).toBeVisible();

    await Promise.all([page.waitForEvent('load'), resume()]);
    await expectStatus(page, 1, 'dropped');
    await site.stop();
    rmSync(folder, { recursive: true });
  },
);

test('an old tab gives way to a database upgrade, and writes nothing into it', async ({ page }) => {
  await importEpisode(page);
  await pressOn(page, 1, 'd');
  await saved(page);
  await page.evaluate(
    () =>
      new Promise(
        (resolve) => (indexedDB.open('awase', 1000).onsuccess = ({ target }) => resolve(target.result.close())),
      ),
  );
  await expect(page.getByText('A newer version of Awase has started')).toBeVisible();
  await pressOn(page, 2, 'd');
  await expect(page.getByRole('alert').filter({ hasText: 'Your latest work' })).toContainText('newer release');
  await expect(page.getByRole('button', { name: 'Download this work' })).toBeVisible();
});

test('a damaged record costs one episode, whose source files can still be downloaded', async ({ page }) => {
  await page.getByRole('button', { name: 'Try the sample' }).click();
  await goTo(page, 'Library');
  await importEpisode(page);
  await page.evaluate(async () => {
    const database = await new Promise(
      (resolve) => (indexedDB.open('awase').onsuccess = ({ target }) => resolve(target.result)),
    );
    const transaction = database.transaction('rows', 'readwrite');
    transaction.objectStore('rows').put('{"version":1,"ro', location.hash.split('/').at(-1));
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });
  await page.reload();
  await expect(page.getByText('The record of this episode is damaged.')).toBeVisible();
  await goTo(page, 'Library');
  const source = await downloaded(page, () => act(page, 'Download its source files', 'Outing 01'));
  expect(source.buffer.toString()).toContain('00:00:10,000 --> 00:00:13,000');
  await page.getByRole('link', { name: '01' }).last().click();
  await expect(page.getByRole('grid')).toBeVisible();
});
