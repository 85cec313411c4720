import { downloaded, expect, expectAccessible, test, textFile } from './harness';
import { button, fillLibrary, saved } from './workbench';

const LINES = [
  '今天的天气真好。 = 今日は天気がいいね。',
  '我们去图书馆吧。 = 図書館へ行こう。',
  '我忘了带雨伞。 = 傘を忘れてしまった。',
  '前面就是车站。 = この先が駅だよ。',
];

test('a threshold on other people’s scores decides what is kept, and a queue rescues a pair', async ({ page }) => {
  const removed = page.getByRole('definition').first();
  const slider = page.getByRole('slider');
  await fillLibrary(page, [['Outing', '01', LINES]]);
  await page.goto(`./#/episode/${Buffer.from('Outing01').toString('hex')}`);
  await button(page, 'Export').first().click();
  await page.getByRole('radio', { name: /JSONL/ }).check();
  const { buffer } = await downloaded(page, () => page.getByRole('button', { name: /^Download/ }).click());
  const ids = `${buffer}`
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).id);

  await page.goto('./#/corpus/quality');
  await expect(removed).toHaveText('0');
  const scores = `${ids[0]}\t0.1\n${ids[1]}\t0.99\n${ids[2]}\t0.99\n${'0'.repeat(16)}\t0.5\n`;
  await page.getByLabel('Load scores').setInputFiles(textFile('labse.tsv', scores));
  await expect(page.getByText(/Missing: 1 pair.* Unknown: 1 id/)).toBeVisible();
  await expect(removed).toHaveText(/^1 /);
  await page.getByRole('radio', { name: '0.10–0.15: 1 pair' }).check();
  await expect(page.getByRole('row', { name: /今天的天气真好/ })).toContainText('Removed');
  await expectAccessible(page);

  await slider.press('Home');
  await expect(removed).toHaveText('0');
  await slider.press('PageUp');
  await slider.press('ArrowRight');
  await expect(removed).toHaveText(/^1 /);
  await page.getByRole('link', { name: 'Build' }).click();
  await expect(page.getByRole('row', { name: /^Low score/ })).toHaveText('Low score1');
  await page.getByRole('link', { name: 'Low score' }).click();
  await page.reload();
  await expect(slider).toHaveValue('11');

  await button(page, 'Check the closest pairs').click();
  await expect(page.getByRole('navigation', { name: 'Queue' })).toContainText('1 of 4');
  await page.keyboard.press('Enter');
  await saved(page);
  await page.goBack();
  await expect(removed).toHaveText('0');
  await expect(page.getByRole('row', { name: /今天的天气真好/ })).toContainText('Checked');
  await button(page, 'Remove').click();
  await expect(page.getByRole('radio', { name: '0.10–0.15: 0 pairs' })).toBeAttached();
});
