// Every screen that lists pairs must lead to the same pair after the library has changed.
import { expect, test } from './harness';
import { openStored } from './stored';
import { act, button, fillLibrary, pressOn, saved } from './workbench';

const LINES = Array.from(
  { length: 30 },
  (_, at) => `我们约好第${at}天在车站前面见面。 = ${at}日目に駅の前で会う約束をしたんだ。`,
);
const EPISODE = ['Bakery', '01', ['早。 = おはよう。', '好。 = うん。', ...LINES, '有3个。 = 5個ある。']];

const selected = (page) => page.locator('[role=row][aria-selected=true]');

async function mergeFirstRows(page) {
  await page.goto('./#/');
  await page.getByRole('link', { name: '01' }).click();
  await pressOn(page, 1, 'm');
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '32');
  await saved(page);
}

test('links from Search and Checks open their pairs after rows above them are merged', async ({ page }) => {
  await fillLibrary(page, [EPISODE]);
  const addressOf = (name) => page.getByRole('link', { name }).getAttribute('href');
  await page.goto('./#/corpus/checks?check=numbers');
  const links = [[await addressOf(/row 33/), '有3个']];
  await page.goto('./#/corpus/search?q=第17天');
  links.push([await addressOf(/row 20/), '第17天']);

  await mergeFirstRows(page);
  for (const [address, text] of links) {
    await page.goto(`./${address}`);
    await expect(selected(page)).toContainText(text);
  }
});

test('frozen sets lead to their pairs after a merge and a new name for the series', async ({ page }) => {
  await fillLibrary(page, [EPISODE]);
  await page.goto('./#/corpus/sets');
  await button(page, 'Freeze these sets').click();
  await expect(page.getByText(/^Frozen/)).toBeVisible();
  await mergeFirstRows(page);
  await page.goto('./#/');
  await act(page, 'Rename', 'Bakery');
  await page.getByRole('dialog').getByLabel('Series').fill('Cafe');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.goto('./#/corpus/sets');
  const text = await page.getByRole('cell').first().textContent();
  await page.getByRole('link', { name: /^Cafe/ }).first().click();
  await expect(selected(page)).toContainText(text);
  await page.goBack();
  await page.getByRole('searchbox', { name: 'Filter' }).fill(text);
  await button(page, 'Check one by one').click();
  await expect(selected(page)).toContainText(text);
});

test('sets that release 0.2.0 froze with no bookmarks lead to their pairs', async ({ page }) => {
  await openStored(page, '0.2.0', 'frozen-episodes');
  await page.goto('./#/corpus/sets');
  await page.getByRole('cell').getByRole('link').first().click();
  await expect(selected(page)).toContainText('Test set');
});
