import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, expectAccessible, test, textFile } from './harness';
import { button, choose } from './workbench';

const LINES = [
  ['不过 今天下雨了', 'でも 今日は雨です'],
  ['你明天也来学校吗', '明日も学校に来ますか'],
  ['谢谢你的地图', '地図をありがとうございます'],
];
const FILES = ['zh', 'ja'].map((language, side) => {
  const cues = LINES.map((line, at) => `${at + 1}\n00:00:${at + 1}0,000 --> 00:00:${at + 1}3,000\n${line[side]}\n`);
  return textFile(`Rain 01.${language}.srt`, cues.join('\n'));
});
const PUNCTUATED = '你明天也来学校吗？\t明日も学校に来ますか？';

test('Export and Build preview the marks, and Build keeps the choice', async ({ page }) => {
  const tick = page.getByLabel('Punctuate Chinese and Japanese by machine');
  const preview = page.getByRole('cell', { name: 'でも、今日は雨です。' });
  await choose(page, ...FILES);
  await expect(page.getByRole('grid')).toBeVisible();
  await button(page, 'Export').first().click();
  await tick.check();
  await expect(preview).toBeVisible();
  await page.keyboard.press('Escape');

  await page.goto('./#/corpus/build');
  await tick.check();
  await expect(preview).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(tick).toBeChecked();
});

test('the command punctuates, and a release with no text gives the marks back', () => {
  const at = (name) => test.info().outputPath(name);
  const awase = (line) =>
    spawnSync(process.execPath, [resolve('dist/cli/awase.js'), ...line.split(' ')], { cwd: at(''), encoding: 'utf8' });
  mkdirSync(at('subtitles'));
  for (const { name, buffer } of FILES) writeFileSync(at(`subtitles/${name}`), buffer);
  expect(awase('align subtitles --punctuate').stdout).toContain(PUNCTUATED);
  for (const [out, option] of [
    ['plain', '--documents'],
    ['release', '--stand-off'],
  ]) {
    expect(awase(`corpus subtitles --punctuate --size 0 ${option} --out ${out}`).status).toBe(0);
    const again = awase(`corpus subtitles --from ${out}/manifest.json --out ${out}-again`);
    expect(again.stderr).toContain('Every file has the checksum');
    expect(readFileSync(at(`${out}-again/train.tsv`), 'utf8')).toContain(PUNCTUATED);
  }
});
