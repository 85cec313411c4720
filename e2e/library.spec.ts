import { buffer } from 'node:stream/consumers';
import { writeBackup } from '../src/formats/backup';
import { episodeOf } from '../src/model/testing';
import { expect, expectAccessible, readyOffline, test } from './harness';
import { goTo, importEpisode, pressOn, row, saved } from './workbench';

test('an episode is renamed, deleted and brought back with its work, and Back works', async ({ page }) => {
  await expect(page.getByRole('button', { name: 'Try the sample' })).toBeVisible();
  await expectAccessible(page);
  await importEpisode(page);
  await pressOn(page, 2, 'd');
  await saved(page);
  await page.goBack();
  await page.getByRole('button', { name: 'Rename Outing 01' }).click();
  await page.getByRole('textbox', { name: 'Episode', exact: true }).fill('<b>Pilot</b>');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Delete Outing <b>Pilot</b>' }).click();
  await page.getByRole('button', { name: 'Trash (1)' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByRole('link', { name: '<b>Pilot</b>' })).toBeVisible();
  await expectAccessible(page);
  await page.goForward();
  await expect(row(page, 2)).toHaveAttribute('data-status', 'dropped');
});

test('the series last worked on is in sight, however many come before it', async ({ page }) => {
  const items = Array.from({ length: 120 }, (_, at) => ({
    is: 'episode',
    episode: episodeOf(['早 = おはよう'], { id: `id${at}`, series: `Earlier ${at}`, name: 'Old' }),
    files: [],
  }));
  const backup = { name: 'library.awase', mimeType: 'application/gzip', buffer: await buffer(writeBackup(items)) };
  await page.getByLabel('Choose files').setInputFiles(backup);
  await page.getByText('120 episodes added').waitFor();
  await importEpisode(page);
  await goTo(page, '01');
  await expect(page.getByRole('grid')).toBeVisible();
});

test('the interface follows the browser’s language until another is chosen', async ({ colleague }) => {
  const page = await colleague({ locale: 'ja-JP' });
  await page.getByRole('button', { name: '設定' }).click();
  await page.getByLabel('表示言語').selectOption('zh');
  await page.reload();
  await expect(page.getByRole('link', { name: '资料库' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh');
});

test('after one visit every screen opens with the server stopped, and nothing leaves the origin', async ({
  page,
  site,
  context,
}) => {
  const origins = new Set();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  await readyOffline(page);
  await site.stop();
  await page.reload();
  await importEpisode(page);
  for (const screen of ['Corpus', 'Review', 'Dictionary', 'Team and backups']) {
    await goTo(page, screen);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(screen);
  }
  expect([...origins]).toEqual([new URL(site.url).origin]);
  await expect(page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
    'content',
    /default-src 'self'/,
  );
});
