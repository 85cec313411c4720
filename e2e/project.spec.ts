import { readFileSync } from 'node:fs';
import { downloaded, expect, expectAccessible, test, textFile } from './harness';
import { act, button, choose, exported, fillLibrary, goTo, pressOn, saved } from './workbench';

const doubts = (count, tag) => Array.from({ length: count }, (_, at) => `?早${tag}${at} = おはよう${tag}${at}`);
const line = (page, title) =>
  page.getByRole('row').filter({ has: page.getByLabel(`Select ${title}`, { exact: true }) });
const names = (page) => page.getByRole('rowheader').getByRole('link');

const PROJECT = [
  ['Bakery', '01', doubts(4, 'a')],
  ['Bakery', '02', doubts(1, 'b')],
  ['Ferry', '03', doubts(2, 'c')],
  ['Ferry', '04', doubts(1, 'd')],
  ['Ferry', '05'],
];

test('a selection is divided among two people by its doubts, and is out until their work returns', async ({
  page,
  colleague,
}) => {
  await fillLibrary(page, PROJECT);
  await page.getByLabel('Select Bakery 01').check();
  await page.getByLabel('Select Ferry 04').click({ modifiers: ['Shift'] });
  await expect(page.getByText('4 selected')).toBeVisible();
  await button(page, 'Hand out').click();
  await page.getByRole('combobox', { name: 'To', exact: true }).fill('Ann, Bo');
  await expect(page.getByRole('dialog')).toContainText('2 episodes · 3 doubtful');
  await expectAccessible(page);
  await downloaded(page, () => button(page, 'Download for Ann').click());
  const file = await downloaded(page, () => button(page, 'Download for Bo').click());
  await page.keyboard.press('Escape');
  await expect(line(page, 'Ferry 03')).toContainText(/Out\s*Bo/);

  const bo = await colleague();
  await choose(bo, file);
  await expect(names(bo)).toHaveText(['03', '04']);
  for (const name of ['03', '04']) {
    await bo.getByRole('link', { name, exact: true }).click();
    await pressOn(bo, 1, 'Enter');
    await saved(bo);
    await goTo(bo, 'Library');
  }
  await act(bo, 'Hand out', 'Ferry');
  await choose(page, await downloaded(bo, () => button(bo, 'Download').click()));
  await expect(line(page, 'Ferry 03')).toContainText(/Returned\s*Bo/);
  await expect(line(page, 'Ferry 04')).toContainText(/Done\s*Bo/);

  await page.reload();
  await button(page, 'Doubts left').click();
  await page.getByRole('combobox', { name: 'With' }).selectOption('Ann');
  await button(page, 'Doubts left').click();
  await expect(names(page)).toHaveText(['Bakery 02', 'Bakery 01']);
  await expectAccessible(page);
  await act(page, 'Mark as not out', 'Bakery 02');
  await expect(names(page)).toHaveText(['Bakery 01']);
});

test('a selection across series is exported alone', async ({ page }) => {
  await fillLibrary(page, [
    ['Bakery', '01'],
    ['Bakery', '02'],
    ['Ferry', '03'],
  ]);
  for (const title of ['Bakery 02', 'Ferry 03']) await page.getByLabel(`Select ${title}`).check();
  await button(page, 'Export these').click();
  const { buffer } = await downloaded(page, () => button(page, 'Download TSV').click());
  expect(buffer.toString().match(/\w+(?=\t)/g)).toEqual(['Bakery02', 'Ferry03']);
});

test('version 1 episodes are re-aligned after a preview, and taken back after a reload', async ({ page }) => {
  await choose(page, textFile('library.awase', readFileSync('e2e/fixtures/version-1/library.awase')));
  const before = await exported(page);
  await page.getByLabel('Select all').check();
  await button(page, 'Re-align').click();
  await expect(page.getByRole('dialog')).toContainText('Nothing has changed yet');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Update/ }).click();
  await expect(page.getByText('episodes brought up to date')).toBeVisible();
  await page.reload();
  await page.getByRole('button', { name: /^Undo re-aligning/ }).click();
  await expect(page.getByText('taken back')).toBeVisible();
  expect(await exported(page)).toBe(before);
});
