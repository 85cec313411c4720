// What a person decided stands: through re-aligning, merging, other tabs and other browsers.
import { madeUpLines, srtOf } from '../scripts/samples/subtitles';
import { downloaded, expect, expectAccessible, test, textFile } from './harness';
import {
  act,
  button,
  choose,
  exported,
  goTo,
  importEpisode,
  pressOn,
  row,
  saved,
  stallWrites,
  subtitleFiles,
} from './workbench';

const expectStatus = (page, number, status) => expect(row(page, number)).toHaveAttribute('data-status', status);

async function secondTab(page, context) {
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(second.getByText('This tab follows it')).toBeVisible();
  return second;
}

async function backUp(page, name) {
  await goTo(page, 'Team and backups');
  await page.getByLabel('Your name').fill(name);
  return downloaded(page, () => button(page, 'Back up everything').click());
}

test('pins and typed shifts are listed, outlast each other, and can be removed', async ({ page }) => {
  const lines = madeUpLines(1, 40);
  await choose(page, ...['zh', 'ja'].map((code, side) => textFile(`Show 01.${code}.srt`, srtOf(lines[side]))));
  await pressOn(page, 8, 'Shift+R');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: /^Add a break/ }).click();
  await dialog.getByRole('spinbutton').nth(2).fill('-4.3');
  await button(page, 'Shift and re-align').click();
  await expect(page.getByRole('button', { name: /^shifted −4.3 to −4.0 s$/ })).toBeVisible();

  await pressOn(page, 2, 'p');
  await expect(row(page, 2)).toContainText('Pinned');
  await page.getByRole('button', { name: /−4.3.*1 pin$/ }).click();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: /^Remove the typed shift/ }).click();
  await expect(dialog.getByRole('listitem')).toHaveCount(1);
  await dialog.getByRole('button', { name: /^Remove the pin/ }).click();
  await expect(dialog.getByRole('listitem')).toHaveCount(0);
  await page.keyboard.press('Escape');

  await page.keyboard.press('Control+z');
  await expect(page.getByRole('button', { name: /1 pin$/ })).toBeVisible();
  await pressOn(page, 2, 'u');
  await expect(page.getByRole('button', { name: /1 pin$/ })).toBeHidden();
});

test('replacing a file says what it would lose, and is undone like any edit', async ({ page }) => {
  await importEpisode(page);
  await pressOn(page, 1, 'Enter');
  await row(page, 2).locator('[lang=ja]').click();
  await page.keyboard.press('e');
  await page.keyboard.insertText('よ');
  await page.keyboard.press('Enter');

  await page.keyboard.press('Control+k');
  await page.keyboard.insertText('Replace the right');
  await page.keyboard.press('Enter');
  const revised = subtitleFiles()[1].buffer.toString().replace('図書館へ行こう', '図書館に行きましょう');
  await page.getByRole('dialog').getByLabel('Choose a file').setInputFiles(textFile('v2.srt', revised));
  await expect(page.getByText('The work on 1 of 2 rows will be kept')).toBeVisible();
  await button(page, 'Replace').click();
  await expect(row(page, 2)).toContainText('図書館に行きましょう');
  await expectStatus(page, 1, 'confirmed');

  await page.keyboard.press('Control+z');
  await expect(row(page, 2)).toContainText('図書館へ行こうよ');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expectStatus(page, 1, 'confident');
});

test('a pair that one confirms and one drops is in dispute until someone settles it', async ({ page, colleague }) => {
  const other = await colleague();
  for (const person of [page, other]) await importEpisode(person);
  await pressOn(page, 2, 'Enter');
  await pressOn(other, 2, 'd');
  await pressOn(other, 3, 'q');
  await pressOn(page, 3, 'Enter');
  const returned = await backUp(other, 'Annotator B');
  await goTo(page, 'Team and backups');
  await page.getByLabel('Restore or merge a file').setInputFiles(returned);
  await expect(page.getByText('People disagree on 2 rows')).toBeVisible();
  await goTo(page, '01');

  await row(page, 3).locator('[lang=zh]').click();
  await expect(page.getByRole('button', { name: 'Take this version (Annotator B) · doubtful' })).toBeVisible();
  await row(page, 2).locator('[lang=zh]').click();
  await expect(page.getByRole('button', { name: 'Take this version (Annotator B) · dropped' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expectStatus(page, 2, 'confirmed');
  const pairs = await exported(page);
  expect([pairs.includes('图书馆'), pairs.includes('电车')]).toEqual([true, false]);
});

test('text being typed is saved when another tab takes over, and a following tab takes none', async ({
  page,
  context,
}) => {
  await importEpisode(page);
  await pressOn(page, 1, 'e');
  await page.keyboard.insertText('啊');
  const second = await secondTab(page, context);
  await pressOn(second, 2, 'e');
  await expect(second.getByRole('textbox')).toBeHidden();
  await expect(second.getByText('being edited in another tab. Choose')).toBeVisible();

  await button(second, 'Edit here').click();
  await expect(row(second, 1)).toContainText('今天的天气真好啊');
});

test('text being typed outlasts its episode, and further keys are still text', async ({ page, context }) => {
  await importEpisode(page);
  await pressOn(page, 1, 'e');
  await page.keyboard.insertText('啊');
  const second = await context.newPage();
  await second.goto('./');
  await act(second, 'Delete', 'Outing 01');
  const text = page.getByRole('dialog').getByRole('textbox');
  await expect(text).toBeFocused();
  await page.keyboard.type('dm');
  await expect(text).toHaveValue('今天的天气真好啊dm');
  await expectAccessible(page);
});

test('taking a version leaves the pair beside it confident', async ({ page, colleague }) => {
  const other = await colleague();
  for (const person of [page, other]) await importEpisode(person);
  await pressOn(other, 1, 'Enter');
  await pressOn(page, 1, 'm');
  const returned = await backUp(other, 'Annotator B');
  await goTo(page, 'Team and backups');
  await page.getByLabel('Restore or merge a file').setInputFiles(returned);
  await page.getByRole('link', { name: 'Outing › 01' }).click();
  await row(page, 1).locator('[lang=zh]').click();
  await page.getByRole('button', { name: 'Take this version (Annotator B)' }).click();
  await expectStatus(page, 1, 'confirmed');
  await expectStatus(page, 2, 'confident');
});

test('a takeover during a slow write saves both tabs’ edits', async ({ page, context }) => {
  await importEpisode(page);
  const second = await secondTab(page, context);
  const resume = await stallWrites(page);
  await pressOn(page, 1, 'm');
  await button(second, 'Edit here').click();
  await expect(second.getByText('This tab follows it')).toBeHidden({ timeout: 15_000 });
  await pressOn(second, 5, 'd');
  await resume();
  for (const tab of [second, page]) {
    await saved(tab);
    await expectStatus(tab, 1, 'edited');
    await expectStatus(tab, 4, 'dropped');
  }
});

test('after restoring a backup in a new profile, its owner carries on as the same person', async ({
  page,
  colleague,
}) => {
  await importEpisode(page);
  await pressOn(page, 1, 'Enter');
  const backup = await backUp(page, 'Lead');
  const moved = await colleague();
  await choose(moved, backup);
  await expect(moved.getByText('This is Lead’s library')).toBeVisible();
  await button(moved, 'That is me').click();
  await moved.getByRole('link', { name: '01', exact: true }).click();
  await pressOn(moved, 2, 'Enter');
  await goTo(moved, 'Team and backups');
  await expect(moved.getByLabel('Your name')).toHaveValue('Lead');
  await expect(moved.getByRole('table', { name: 'By person' }).locator('tbody tr')).toHaveCount(1);
});
