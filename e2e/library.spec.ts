import { expect, expectAccessible, offlineTest, readyOffline, test } from './harness';
import { act, button, fillLibrary, goTo, importEpisode, pressOn, row, saved, stallWrites } from './workbench';

test('an episode is renamed, deleted and brought back with its work, and Back works', async ({ page }) => {
  await expect(page.getByRole('button', { name: 'Try the sample' })).toBeVisible();
  await expectAccessible(page);
  await importEpisode(page);
  await pressOn(page, 2, 'd');
  await saved(page);
  await page.goBack();
  await act(page, 'Rename', 'Outing 01');
  await page.getByRole('textbox', { name: 'Episode', exact: true }).fill('<b>Pilot</b>');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await act(page, 'Delete', 'Outing <b>Pilot</b>');
  await page.getByRole('button', { name: 'Trash (1)' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Restore Outing' }).click();
  await expect(page.getByRole('link', { name: '<b>Pilot</b>' })).toBeVisible();
  await expectAccessible(page);
  await page.goForward();
  await expect(row(page, 2)).toHaveAttribute('data-status', 'dropped');
});

test('the series last worked on is in sight, however many come before it', async ({ page }) => {
  await fillLibrary(
    page,
    Array.from({ length: 120 }, (_, at) => [`Earlier ${at}`, 'Old']),
  );
  await importEpisode(page);
  await goTo(page, '01');
  await expect(page.getByRole('grid')).toBeVisible();
});

test('the interface follows the browser’s language until another is chosen', async ({ colleague }) => {
  const page = await colleague({ locale: 'ja-JP' });
  await page.getByRole('button', { name: '設定' }).click();
  await page.getByLabel('表示言語').selectOption('zh');
  await expect(page.getByLabel('界面语言')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, '设置')).toBeFocused();
  await page.reload();
  await expect(page.getByRole('link', { name: '资料库' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh');
});

offlineTest(
  'after one visit every screen opens with the server stopped, and nothing leaves the origin',
  async ({ page, site, context }) => {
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
  },
);

test('Delete takes only what the filter shows, and the trash gives a whole series back', async ({ page }) => {
  await fillLibrary(
    page,
    Array.from({ length: 32 }, (_, at) => ['Bakery', `${at + 10}`]),
  );
  await page.getByRole('searchbox').fill('12');
  await act(page, 'Delete', 'Bakery');
  await expect(button(page, 'Trash (1)')).toBeVisible();
  await page.getByRole('searchbox').fill('');
  await act(page, 'Delete', 'Bakery');
  await button(page, 'Trash (32)').click();
  await button(page, 'Restore all').click();
  await expect(page.getByText('32 episodes', { exact: true })).toBeVisible();
});

test('Rename refuses a name that is taken, and merges two series only when asked to', async ({ page }) => {
  await fillLibrary(page, [
    ['Bakery', '01'],
    ['Bakery', '02'],
    ['Cafe', '03'],
    ['Cafe', '04'],
  ]);
  await act(page, 'Rename', 'Bakery 02');
  await page.getByRole('textbox', { name: 'Episode' }).fill('01');
  await expect(page.getByRole('alert')).toContainText('already has an episode “01”');
  await page.keyboard.press('Escape');

  await act(page, 'Rename', 'Cafe');
  await page.getByRole('textbox', { name: 'Series' }).fill('bakery');
  await expect(button(page, 'Save')).toBeDisabled();
  await button(page, 'Merge the two series').click();
  await expect(page.getByText('4 episodes', { exact: true })).toBeVisible();
  await expect(button(page, 'Rename')).toBeFocused();
});

test('a re-aligning that ends on another screen says so, and its preview takes no room once declined', async ({
  page,
}) => {
  const countProposed = () =>
    page.evaluate(async () => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const [{ name }] = await indexedDB.databases();
      const database = await answer(indexedDB.open(name));
      const keys = await answer(database.transaction('cache').objectStore('cache').getAllKeys());
      database.close();
      return keys.filter((key) => key.startsWith('realign/proposed/')).length;
    });
  await importEpisode(page);
  await page.getByRole('link', { name: 'Library', exact: true }).click();
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  const release = await stallWrites(page);
  await button(page, 'Re-align').click();
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Library' })).toBeHidden();
  await release();
  const notice = page.getByText('Re-aligning has changed nothing yet');
  await expect(notice).toBeVisible();
  expect(await countProposed()).toBe(1);
  await page.getByRole('link', { name: 'Library', exact: true }).click();
  await button(page, 'Cancel').click();
  await expect(notice).toBeHidden();
  await expect.poll(countProposed).toBe(0);
});
