import { madeUpLines } from '../scripts/samples/subtitles';
import { ass } from '../src/extract/testing';
import { expect, expectAccessible, test, textFile } from './harness';

function episode(number) {
  const lines = madeUpLines(number, 6).flatMap((side, at) =>
    side.map(
      ({ start, duration, text }) =>
        `${at ? 'JP' : 'CN'} ${start / 1000 - at * 4}-${(start + duration) / 1000 - at * 4} ${text}`,
    ),
  );
  const asides = ['Extra 200-202 今天休息', 'Extra 210-212 欢迎再来', 'Sign 220-222 出口在这边'];
  return textFile(`Bakery 0${number}.ass`, `${ass(lines, asides)}\nDialogue: broken`);
}

test('a style is set aside for a series and a cue is brought back, around the work done', async ({ page }) => {
  await page.getByLabel('Choose files').setInputFiles([episode(1), episode(2)]);
  await page.getByRole('button', { name: /^Import 2/ }).click();
  await page.getByRole('link', { name: /01/ }).first().click();
  const grid = page.getByRole('grid');
  await grid.getByText('今天休息').click();
  await page.keyboard.press('e');
  await page.keyboard.insertText('今天不营业');
  await page.keyboard.press('Enter');

  await page.getByRole('button', { name: /^Set aside/ }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByText('1 line could not be read')).toBeVisible();
  await dialog.getByLabel('Kind of Extra').selectOption('Signs');
  await dialog.getByLabel('Bring back 出口在这边').check();
  await dialog.getByLabel(/whole series/).check();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Apply' }).click();

  await expect(page.getByText('Changed 2 episodes.')).toBeVisible();
  await expect(page.getByText(/^1 cue stayed/)).toBeVisible();
  await expect(grid).toContainText('出口在这边');
  await expect(grid).toContainText('今天不营业');
  await expect(grid).not.toContainText('欢迎再来');

  await page.goBack();
  await page.getByRole('link', { name: /02/ }).first().click();
  await expect(page.getByRole('button', { name: 'Set aside: 3 signs' })).toBeVisible();
});

test('a column that styles have emptied comes back in the whole series, with one undo in another episode', async ({
  page,
}) => {
  await page.getByLabel('Choose files').setInputFiles([episode(1), episode(2)]);
  await page.getByRole('button', { name: /^Import 2/ }).click();
  await page.getByRole('link', { name: /01/ }).first().click();
  const [grid, dialog] = [page.getByRole('grid'), page.getByRole('dialog')];
  await page.getByRole('button', { name: /^Set aside/ }).click();
  for (const style of ['CN', 'Extra']) await dialog.getByLabel(`Kind of ${style}`).selectOption('Signs');
  await dialog.getByLabel(/whole series/).check();
  await dialog.getByRole('button', { name: 'Apply' }).click();
  await expect(grid).not.toContainText('今天休息');
  await page.getByRole('button', { name: /^Set aside/ }).click();
  await expect(dialog.getByLabel('Kind of CN')).toBeVisible();
  await page.keyboard.press('Escape');

  await page.goBack();
  await page.getByRole('link', { name: /02/ }).first().click();
  await page.reload();
  await expect(page.getByRole('button', { name: /^Set aside/ })).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(page.getByText('That also changed 1 other episode.')).toBeVisible();
  await expect(grid).toContainText('今天休息');
  await page.goBack();
  await page.getByRole('link', { name: /01/ }).first().click();
  await expect(grid).toContainText('今天休息');
});
