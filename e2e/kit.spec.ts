// What holds on every screen.
import { expect, test, textFile } from './harness';
import { backupOf, button, choose, fillLibrary, importEpisode, stallWrites, startReviewing } from './workbench';

/** Slow enough for the screen to change between the two clicks, as it does under a person's hand. */
async function doubleClick(target) {
  const { mouse } = target.page();
  await target.click();
  await target.page().waitForTimeout(300);
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

const SEASON = ['01', '02', '03'].map((name) => ['Bakery', name]);

test('a double click deletes once, and the focus stays in the table', async ({ page }) => {
  await fillLibrary(page, SEASON);
  await page.getByRole('checkbox', { name: 'Select Bakery 01' }).check();
  await doubleClick(button(page, 'Delete'));
  await expect(button(page, 'Trash (1)')).toBeVisible();
  await expect(page.getByRole('main').locator(':focus')).toHaveCount(1);
  await button(page, 'Undo').click();
  await expect(page.getByText('3 episodes', { exact: true })).toBeVisible();
});

test('a double click drops one row, and answers one review task', async ({ page }) => {
  await importEpisode(page);
  await doubleClick(page.getByRole('group', { name: 'Tools' }).getByRole('button', { name: 'Drop' }));
  await expect(page.locator('[role=row][data-status=dropped]')).toHaveCount(1);

  await page.getByRole('link', { name: 'Library' }).click();
  await startReviewing(page);
  await doubleClick(page.getByRole('button', { name: /^5/ }));
  await expect(page.getByText('1 of 4 answered')).toBeVisible();
  await expect(page.getByText('No. 2')).toBeVisible();
});

test('five returned files get one report, whose refusal stays', async ({ page }) => {
  await page.clock.install();
  const good = await Promise.all([...'abcde'].map((name) => backupOf([['Bakery', name]], `${name}.awase`)));
  await choose(page, textFile('cut.awase', good[0].buffer.subarray(0, -20)), ...good.slice(1));
  const report = page.getByRole('alert');
  await expect(report).toContainText(
    /^1 of 5 files could not be used.cut.awase: .*cut short.*e.awase: 1 episode added/,
  );
  await page.clock.fastForward('05:00');
  await report.getByLabel('Dismiss').click();
  await expect(report).toBeHidden();
});

test('a restore goes on when its screen is left, and closing the page meanwhile asks first', async ({ page }) => {
  await page.getByRole('link', { name: 'Team' }).click();
  await page.getByText('None yet').waitFor();
  const resume = await stallWrites(page);
  await page.getByLabel('Restore or merge a file').setInputFiles(await backupOf(SEASON));
  await page.getByRole('link', { name: 'Library' }).click();
  await expect(button(page, 'Back up everything')).toBeHidden();
  await expect(page.getByRole('progressbar', { name: 'Checking and restoring' })).toBeVisible();

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await resume();
  await expect(page.getByText('3 episodes added')).toBeVisible();
});

test('under the policy’s header, a worker reaches its own origin and no other', async ({ colleague, site }) => {
  const page = await colleague();
  await importEpisode(page);
  const [worker] = page.workers();
  const reaches = (url) =>
    worker.evaluate(
      (to) =>
        fetch(to, { mode: 'no-cors' }).then(
          () => true,
          () => false,
        ),
      url,
    );
  expect(await reaches(site.url)).toBe(true);
  // The same server under its other name.
  expect(await reaches(site.url.replace('localhost', '127.0.0.1'))).toBe(false);
});
