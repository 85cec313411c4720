// Steps that the tests share.
import { downloaded, expect, textFile } from './harness';

const LINES = [
  ['今天的天气真好', '今日は天気がいいね'],
  ['我们去图书馆吧', '図書館へ行こう'],
  ['电车八点出发', '電車は八時に出発する'],
  ['我忘了带雨伞', '傘を忘れてしまった'],
  ['前面就是车站', 'この先が駅だよ'],
];

export const subtitleFiles = () =>
  ['zh', 'ja'].map((language, side) => {
    const cues = LINES.map((line, at) => `${at + 1}\n00:00:${at + 1}0,000 --> 00:00:${at + 1}3,000\n${line[side]}\n`);
    return textFile(`Outing 01.${language}.srt`, cues.join('\n'));
  });

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const choose = (page, ...files) => page.getByLabel('Choose files').setInputFiles(files);

/** Drops files, each given as its name and its text, on an element. */
export async function drop(target, ...files) {
  const dataTransfer = await target.page().evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const [name, text] of texts) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await target.dispatchEvent('drop', { dataTransfer });
}

export const row = (page, number) => page.locator(`[role=row][aria-rowindex="${number}"]`);

export const saved = (page) => expect(page.getByText('Saved', { exact: true })).toBeVisible();

export async function importEpisode(page) {
  await page.getByLabel('Choose files').setInputFiles(subtitleFiles());
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '5');
}

export async function pressOn(page, number, key) {
  await row(page, number).locator('[lang=zh]').click();
  await page.keyboard.press(key);
}

export async function goTo(page, screen) {
  await page.getByRole('link', { name: 'Library', exact: true }).click();
  await page.getByRole('link', { name: screen, exact: true }).click();
}

export async function exported(page) {
  await page.getByRole('button', { name: 'Export', exact: true }).first().click();
  const download = () =>
    page
      .getByRole('dialog')
      .getByRole('button', { name: /^Download/ })
      .click();
  return (await downloaded(page, download)).buffer.toString();
}
