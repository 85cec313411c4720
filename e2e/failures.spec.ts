// A disk that fills, by the browser's own quota.
import { downloaded, expect, expectAccessible, test } from './harness';
import {
  act,
  button,
  choose,
  fillLibrary,
  importEpisode,
  pressOn,
  row,
  saved,
  startReviewing,
  subtitleFiles,
} from './workbench';

/** Opens the app on a small disk. Set later, a quota would take the browser 30 seconds to notice. */
async function openOnSmallDisk(context, site) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(site.url);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1e6 });
  await page.goto('./');
  await button(page, 'Try the sample').waitFor();
  const fill = async () => {
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await page.evaluate(useUpKnownRoom);
  };
  return { page, fill, free: () => devtools.send('Storage.overrideQuotaForOrigin', { origin }) };
}

/** Writes more than the browser believes to be free, which makes it look again. */
async function useUpKnownRoom() {
  const opening = indexedDB.open('awase');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const writing = opening.result.transaction('rows', 'readwrite');
  const noise = Array.from({ length: 32 }, () => crypto.getRandomValues(new Uint8Array(65_536)));
  const store = writing.objectStore('rows');
  if (store.keyPath) store.put({ [store.keyPath]: 'filler', noise });
  else store.put(noise, 'filler');
  await new Promise((resolve) => (writing.onabort = resolve));
  opening.result.close();
}

test('on a full disk the work stays on screen, can be downloaded, and is saved once there is room', async ({
  context,
  site,
  colleague,
}) => {
  const { page, fill, free } = await openOnSmallDisk(context, site);
  await importEpisode(page);
  await fill();
  await pressOn(page, 1, 'd');
  const alert = page.getByRole('alert');
  await expect(alert).toContainText('no room left');
  await pressOn(page, 2, 'd');
  await expect(row(page, 2)).toHaveAttribute('data-status', 'dropped');
  await expect(page.getByText('Saved', { exact: true })).toBeHidden();
  await expectAccessible(page);

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();

  const rescue = await downloaded(page, () => alert.getByRole('button', { name: 'Download this work' }).click());
  const other = await colleague();
  await choose(other, rescue);
  await other.getByRole('link', { name: '01' }).click();
  await expect(row(other, 2)).toHaveAttribute('data-status', 'dropped');

  await free();
  await saved(page);
  await page.reload();
  await expect(row(page, 2)).toHaveAttribute('data-status', 'dropped');
});

test('an import on a full disk says so, stores no half episode, and works once there is room', async ({
  context,
  site,
}) => {
  const { page, fill, free } = await openOnSmallDisk(context, site);
  await fill();
  await choose(page, ...subtitleFiles());
  await expect(page.getByText('no room left').first()).toBeVisible();
  await free();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Turn subtitles into a parallel corpus');
  await importEpisode(page);
});

test('a review answer on a full disk is kept, and saved once there is room', async ({ context, site }) => {
  const { page, fill, free } = await openOnSmallDisk(context, site);
  await importEpisode(page);
  await page.getByRole('link', { name: 'Library' }).click();
  await startReviewing(page);
  await page.getByText('0 of 5 answered').waitFor();
  await fill();
  await page.keyboard.press('5');
  await expect(page.getByRole('alert')).toContainText('no room left');
  await free();
  await saved(page);
  await page.reload();
  await expect(page.getByText('1 of 5 answered')).toBeVisible();
});

test('a hand-out made while saving fails holds the unsaved edits', async ({ context, site, colleague }) => {
  const { page, fill } = await openOnSmallDisk(context, site);
  await importEpisode(page);
  await fill();
  await pressOn(page, 2, 'd');
  await expect(page.getByRole('alert')).toContainText('no room left');
  await page.getByRole('link', { name: 'Library' }).click();
  await act(page, 'Hand out', 'Outing 01');
  const file = await downloaded(page, () => button(page, 'Download').click());

  const other = await colleague();
  await choose(other, file);
  await other.getByRole('link', { name: '01' }).click();
  await expect(row(other, 2)).toHaveAttribute('data-status', 'dropped');
});

test('a queue undoes an answer that a full disk has not taken', async ({ context, site }) => {
  const { page, fill, free } = await openOnSmallDisk(context, site);
  const place = page.getByRole('navigation', { name: 'Queue' });
  await fillLibrary(page, [
    ['Bakery', '01', ['?真香。 = いい匂い。', '早上好。 = おはよう。', '?再见。 = またね。']],
    ['Cafe', '01', ['一杯咖啡。 = コーヒーを一杯。']],
  ]);
  await button(page, 'Go through the doubts').click();
  await expect(place).toContainText('1 of 2');
  await fill();
  await page.keyboard.press('d');
  await expect(place).toContainText('2 of 2');
  await expect(page.getByRole('alert')).toContainText('no room left');
  await page.keyboard.press('Control+z');
  await expect(place).toContainText('1 of 2');
  await free();
  await saved(page);
  await page.reload();
  await expect(page.locator('[role=row][data-status=doubtful]')).toHaveCount(2);
});
