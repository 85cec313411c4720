import { expect, expectAccessible, test } from './harness';
import { button, exported, importEpisode, pressOn, row, saved } from './workbench';

const bracket = (page, number) => row(page, number).locator('[data-bracket]');

test('joints and songs are changed by key and click, kept, undone, counted and exported', async ({ page }) => {
  await importEpisode(page);
  await expect(page.getByText('5 pairs to export')).toBeVisible();
  await pressOn(page, 1, 'b');
  await bracket(page, 2).click();
  await pressOn(page, 4, 'Shift+ArrowDown');
  await page.keyboard.press('y');
  await expect(row(page, 5)).toContainText('♪ Song');
  await saved(page);

  await page.reload();
  await expect(bracket(page, 2)).toHaveAttribute('data-bracket', 'middle');
  await expect(page.getByText('3 pairs to export')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Control+z');
  await expect(row(page, 5)).toHaveAttribute('data-kind', 'dialogue');

  await pressOn(page, 3, 'd');
  await expect(row(page, 1)).toContainText('Its sentence has lost a part');
  await expect(page.getByText('2 pairs to export')).toBeVisible();
  await pressOn(page, 2, 'b');
  const [sentence, ...others] = (await exported(page)).trim().split('\n');
  expect(sentence).toBe('今天的天气真好 我们去图书馆吧\t今日は天気がいいね 図書館へ行こう');
  expect(others).toHaveLength(2);

  await page.getByRole('link', { name: 'Library', exact: true }).click();
  await expect(page.getByRole('cell', { name: '3', exact: true }).first()).toBeVisible();
  await button(page, 'Export').click();
  await page.getByLabel('One row').check();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('4 pairs');
});
