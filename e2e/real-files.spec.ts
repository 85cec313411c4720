// Files as other programs really write them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { findProgram } from '../scripts/setup/programs.js';
import { downloaded, expect, test } from './harness';
import { button, exported, importEpisode, pressOn, row, saved, subtitleFiles } from './workbench';

/** Gives a way to run the program in the test's folder. */
function programFor(name, info) {
  test.skip(!process.env.CI && !findProgram(name), `${name} is not installed`);
  mkdirSync(info.outputDir, { recursive: true });
  return (...args) => execFileSync(name, args, { cwd: info.outputDir, stdio: 'pipe' });
}

test('a video made by ffmpeg gives its subtitle tracks, and plays a row', async ({ page }, info) => {
  const ffmpeg = programFor('ffmpeg', info);
  const [chinese, japanese] = subtitleFiles();
  for (const { name, buffer } of [chinese, japanese]) writeFileSync(info.outputPath(name), buffer);
  ffmpeg(
    '-f',
    'lavfi',
    '-i',
    'testsrc=duration=55:size=64x36:rate=4',
    '-i',
    chinese.name,
    '-i',
    japanese.name,
    ...'-map 0 -map 1 -map 2 -c:v libvpx -c:s:0 ass -c:s:1 srt'.split(' '),
    'Outing 01.mkv',
  );
  const video = info.outputPath('Outing 01.mkv');
  await page.getByLabel('Choose files').setInputFiles(video);
  await expect(row(page, 3)).toContainText(/电车八点出发.*電車は八時に出発する/);

  const choosing = page.waitForEvent('filechooser');
  await saved(page);
  await pressOn(page, 3, 'Space');
  await (await choosing).setFiles(video);
  await pressOn(page, 3, 'Space');
  const stoppedAt = () => page.locator('video').evaluate((each) => each.paused && Math.floor(each.currentTime));
  await expect.poll(stoppedAt).toBe(33);
  await expect(page.locator('video')).toBeVisible();
});

test('an exported workbook that LibreOffice has saved again imports as the same pairs', async ({
  page,
  colleague,
}, info) => {
  const soffice = programFor('soffice', info);
  await importEpisode(page);
  await pressOn(page, 1, 'e');
  await page.getByRole('textbox').fill('=1+1 & <今天> "007"');
  await page.keyboard.press('Enter');
  const pairs = await exported(page);
  await button(page, 'Export').first().click();
  await page.getByRole('radio', { name: /^XLSX/ }).check();
  writeFileSync(
    info.outputPath('pairs.xlsx'),
    (await downloaded(page, () => button(page, 'Download XLSX').click())).buffer,
  );

  const profile = `-env:UserInstallation=${pathToFileURL(info.outputPath('profile'))}`;
  soffice(profile, '--headless', '--convert-to', 'xlsx:Calc MS Excel 2007 XML', '--outdir', 'saved', 'pairs.xlsx');

  const other = await colleague();
  await other.getByLabel('Choose files').setInputFiles(info.outputPath('saved', 'pairs.xlsx'));
  await button(other, 'Import').click();
  await button(other, 'Open in the editor').click();
  await expect(other.getByRole('grid')).toBeVisible();
  expect(await exported(other)).toBe(pairs);
});
