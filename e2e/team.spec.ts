import { downloaded, expect, expectAccessible, test } from './harness';
import { act, button, exported, fillLibrary, goTo, importEpisode, pressOn, row, saved } from './workbench';

const TEAM = 'Team and backups';

async function handOut(page, name) {
  await goTo(page, 'Library');
  await act(page, 'Hand out', 'Outing 01');
  await page.getByRole('dialog').getByLabel('Your name').fill(name);
  return downloaded(page, () => page.getByRole('button', { name: 'Download' }).click());
}

const filesInFolder = (page) =>
  page.evaluate(async () => Array.fromAsync((await navigator.storage.getDirectory()).keys()));

const restore = (page, file) => page.getByLabel('Restore or merge a file').setInputFiles(file);

test('a backup restored after the site’s data is wiped gives the same export', async ({ page, site }) => {
  await importEpisode(page);
  await pressOn(page, 1, 'm');
  await pressOn(page, 2, 'x');
  await pressOn(page, 4, 'd');
  await saved(page);
  const before = await exported(page);
  expect(before.split('\n')).toHaveLength(4);
  await page.goto('./#/team');
  const backup = await downloaded(page, () => page.getByRole('button', { name: 'Back up everything' }).click());
  await page.getByRole('button', { name: 'Yes, it is there' }).click();
  await expect(page.getByText('None yet')).toBeHidden();

  await page.goto('about:blank');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', { origin: new URL(site.url).origin, storageTypes: 'all' });
  await page.goto('./#/team');
  await restore(page, { ...backup, buffer: backup.buffer.subarray(0, -20) });
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expect(page.getByRole('table', { name: 'By series' })).toBeHidden();
  await restore(page, backup);
  await expect(page.getByText('1 episode added')).toBeVisible();
  await goTo(page, '01');
  expect(await exported(page)).toBe(before);
});

test('two people who imported an episode separately merge their work and settle where they differ', async ({
  page,
  colleague,
}) => {
  const other = await colleague();
  for (const person of [page, other]) await importEpisode(person);
  await pressOn(page, 5, 'Enter');
  await pressOn(page, 1, 'm');
  await pressOn(other, 5, 'Enter');
  await pressOn(other, 4, 'd');
  await pressOn(other, 2, 'd');
  await saved(other);
  const returned = await handOut(other, 'Annotator B');

  await goTo(page, TEAM);
  await page.getByLabel('Your name').fill('Annotator A');
  await restore(page, returned);
  await expect(page.getByText('1 merged')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Agreement' })).toContainText('50%');
  await expect(page.getByRole('table', { name: 'By person' })).toContainText('Annotator B13');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Outing › 01' }).click();
  await row(page, 1).locator('[lang=zh]').click();
  await expect(page.getByRole('button', { name: 'Take this version (Annotator B)' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Take this version (Annotator A)' }).click();
  await saved(page);
  expect(await exported(page)).toBe(
    '今天的天气真好 我们去图书馆吧\t今日は天気がいいね 図書館へ行こう\n电车八点出发\t電車は八時に出発する\n前面就是车站\tこの先が駅だよ\n',
  );

  await page.goto('./#/team');
  await restore(page, returned);
  await expect(page.getByText('1 with nothing new')).toBeVisible();
});

test('a folder chosen once gets a dated backup, and another after more work', async ({ page }) => {
  await page.clock.install();
  // A real picker needs a person; the origin's private folder is a real directory handle.
  await page.addInitScript(() => (window.showDirectoryPicker = () => navigator.storage.getDirectory()));
  await page.reload();
  await importEpisode(page);
  await goTo(page, TEAM);
  await page.getByRole('button', { name: 'Choose a folder' }).click();
  await expect(page.getByText('None yet')).toBeHidden();
  expect(await filesInFolder(page)).toEqual([expect.stringMatching(/^Awase \d{4}-\d\d-\d\d .*\.awase$/)]);

  await goTo(page, '01');
  await pressOn(page, 1, 'd');
  await saved(page);
  await page.clock.fastForward('02:00:00');
  await expect.poll(() => filesInFolder(page)).toHaveLength(2);
});

test('a folder whose permission has lapsed gets no backup until it is allowed again', async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.showDirectoryPicker = () => navigator.storage.getDirectory();
    // As in Chromium after a restart: the stored handle is there, and its permission is not.
    FileSystemHandle.prototype.queryPermission = async () => sessionStorage.permission ?? 'granted';
    FileSystemHandle.prototype.requestPermission = async () => (sessionStorage.permission = 'granted');
  });
  await page.goto('./#/team');
  await page.reload();
  await button(page, 'Choose a folder').click();
  await expect(page.getByText('None yet')).toBeHidden();
  await goTo(page, 'Library');
  await importEpisode(page);
  await page.evaluate(() => (sessionStorage.permission = 'prompt'));
  await page.reload();
  await expect(page.getByText('Automatic backups are paused')).toBeVisible();
  await page.clock.fastForward('02:00:00');
  expect(await filesInFolder(page)).toHaveLength(1);
  await button(page, 'Allow').click();
  await expect.poll(() => filesInFolder(page)).toHaveLength(2);
});

test('a correction is called for a week later, restored work never, and a download counts once confirmed', async ({
  page,
}) => {
  const reminder = page.getByText('no backup holds');
  async function aWeekLater(weeks) {
    await page.clock.setFixedTime(Date.now() + weeks * 8 * 86_400_000);
    await page.goto('./#/');
    await page.reload();
    await page.getByRole('link', { name: '01' }).waitFor();
  }
  await importEpisode(page);
  await pressOn(page, 1, 'e');
  await page.keyboard.type('!\n');
  await saved(page);
  await aWeekLater(1);
  await expect(reminder).toContainText('1 change would be lost');
  await downloaded(page, () => button(page, 'Back up everything').click());
  await expect(reminder).toBeVisible();
  await button(page, 'Yes, it is there').click();
  await expect(reminder).toBeHidden();

  const lines = Array.from({ length: 400 }, (_, at) => `早${at} = 朝${at}`);
  await fillLibrary(page, [['Bakery', '02', lines, { is: 'confirmed', by: 'ann', at: 1 }]]);
  await expect(page.getByRole('row', { name: /Bakery 1 episode 400 0 Done/ })).toBeVisible();
  await aWeekLater(2);
  await expect(reminder).toBeHidden();
});

test('a file is named by the local date', async ({ colleague }) => {
  const page = await colleague({ timezoneId: 'Asia/Tokyo' });
  await page.clock.setFixedTime('2027-03-01T22:30:00Z');
  await page.goto('./#/team');
  const { name } = await downloaded(page, () => button(page, 'Back up everything').click());
  expect(name).toBe('Awase 2027-03-02 073000.awase');
});
