import { expect, expectAccessible, test } from './harness';
import { button, fillLibrary, goTo, row, saved } from './workbench';

const SONG = [
  '风吹过无人的山丘 = 誰もいない丘に風が吹く',
  '?星星落进你的眼睛 = 星が君の瞳に落ちる',
  '我们一直走到天亮 = 夜明けまで歩いていこう',
];
const THANKS = '感谢收看。 = ご視聴ありがとう。';
const EPISODES = [
  ['Bakery', '01', ['面包烤好了。 = パンが焼けたよ。', '?真香。 = いい匂い。', THANKS]],
  ['Bakery', '02', [...SONG, '欢迎光临。 = いらっしゃいませ。', THANKS]],
  ['Bakery', '03', ['早上好。 = おはよう。', ...SONG, THANKS]],
  ['Cafe', '01', ['一杯咖啡。 = コーヒーを一杯。', '?要加糖吗？ = 砂糖は？']],
];

test('the queue leads through episodes, asks a repeat once, and undoes across them after a reload', async ({
  page,
}) => {
  const place = page.getByRole('navigation', { name: 'Queue' });
  await fillLibrary(page, EPISODES);
  await button(page, 'Go through the doubts').click();
  await expect(place).toContainText('1 of 3');
  await expect(row(page, 2)).toContainText('真香');
  await page.keyboard.press('d');
  await expect(page.getByText('also goes to 1 other episode')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(place).toContainText('3 of 3');
  await saved(page);
  await page.goBack();
  await expect(page.getByRole('row').filter({ hasText: '03' })).toContainText('Done');

  await page.goForward();
  await page.reload();
  await expect(place).toContainText('3 of 3');
  await page.keyboard.press('Control+z');
  await expect(place).toContainText('2 of 3');
  await expect(row(page, 2)).toHaveAttribute('data-status', 'doubtful');
  await saved(page);
  await page.keyboard.press('Control+z');
  await expect(place).toContainText('1 of 3');
  await expect(row(page, 2)).toHaveAttribute('data-status', 'doubtful');
  await saved(page);
  await page.keyboard.press('Control+y');
  await expect(row(page, 2)).toHaveAttribute('data-status', 'dropped');

  for (const next of ['2 of 3', '3 of 3']) {
    await page.keyboard.press('n');
    await expect(place).toContainText(next);
  }
  await page.keyboard.press('Enter');
  await button(page, 'Go through what was skipped').click();
  await expect(place).toContainText('2 of 3');
  await page.goBack();
  await expect(page.getByRole('row').filter({ hasText: '03' })).toContainText('New');
});

test('a queue does not edit an episode that another tab has open', async ({ page, context }) => {
  await fillLibrary(page, EPISODES);
  const other = await context.newPage();
  await other.goto(`./#/episode/${Buffer.from('Bakery01').toString('hex')}`);
  await expect(other.getByRole('grid')).toBeVisible();
  await page.bringToFront();
  await button(page, 'Go through the doubts').click();
  await expect(page.getByText(/another tab/).first()).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(row(page, 2)).toHaveAttribute('data-status', 'doubtful');
  await page.keyboard.press('n');
  await expect(page.getByRole('navigation', { name: 'Queue' })).toContainText('2 of 3');
});

test('repeated hits are dropped together after a preview, and one undo brings them back', async ({ page }) => {
  await fillLibrary(
    page,
    ['01', '02', '03'].map((name) => ['Bakery', name, [`第${name}集。 = 第${name}話。`, THANKS]]),
  );
  await goTo(page, 'Corpus');
  await page.getByRole('searchbox').fill('感谢');
  await page.keyboard.press('Enter');
  await expect(page.getByText('3 times')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Select 感谢收看。' }).check();
  await expectAccessible(page);
  await button(page, 'Drop').click();
  await expect(page.getByRole('dialog')).toContainText('3 pairs in 3 episodes will change.');
  await button(page.getByRole('dialog'), 'Drop').click();
  await expect(page.getByText('3 times')).toHaveCount(0);
  await page.reload();
  await button(page, 'Undo the last action on many pairs').click();
  await expect(page.getByText('3 times')).toBeVisible();
  await button(page, 'Redo').click();
  await expect(page.getByText('3 times')).toHaveCount(0);

  const search = page.url();
  await page.goto(`./#/episode/${Buffer.from('Bakery02').toString('hex')}`);
  await expect(page.locator('[data-status=dropped][role=row]')).toHaveCount(1);
  await page.keyboard.press('Control+z');
  await expect(page.getByText('That also changed 2 other episodes.')).toBeVisible();
  await page.goto(search);
  await page.reload();
  await expect(page.getByText('3 times')).toBeVisible();
  await button(page, 'Check one by one').click();
  await expect(page.getByRole('navigation', { name: 'Queue' })).toContainText('1 of 3');
});

test('spot checks measure the share of good pairs', async ({ page }) => {
  await fillLibrary(page, EPISODES);
  await goTo(page, 'Corpus');
  await page.getByRole('link', { name: 'Quality' }).click();
  await button(page, 'Spot check').click();
  await page.getByText('Pair 1 of').waitFor();
  for (const key of ['y', 'n', 'Backspace', 'y', 'y', 'n']) await page.keyboard.press(key);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('definition').filter({ hasText: '75.0% 3 of 4' })).toBeVisible();
  await expectAccessible(page);
});

test('one episode is offered no queue of doubts, but its test set can be checked in one', async ({ page }) => {
  const lines = Array.from(
    { length: 30 },
    (_, at) => `我们约好第${at}天在车站前面见面。 = ${at}日目に駅の前で会う約束をしたんだ。`,
  );
  await fillLibrary(page, [['Bakery', '01', [...lines, '?真香。 = いい匂い。']]]);
  await expect(page.getByRole('link', { name: '01' })).toBeVisible();
  await expect(button(page, 'Go through the doubts')).toHaveCount(0);
  await page.goto('./#/corpus/sets');
  const text = await page.getByRole('cell').first().textContent();
  await page.getByRole('searchbox', { name: 'Filter' }).fill(text);
  await button(page, 'Check one by one').click();
  await expect(page.locator('[role=row][aria-selected=true]')).toContainText(text);
  await page.keyboard.press('Enter');
  await expect(page.getByText('everything in this queue has an answer')).toBeVisible();
  await expect(button(page, 'Go through what was skipped')).toHaveCount(0);
  await page.keyboard.press('Control+z');
  await expect(page.locator('[role=row][aria-selected=true]')).toHaveAttribute('data-status', 'confident');
});
