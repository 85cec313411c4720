// Imports that are large enough for threads.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { madeUpLines, srtOf } from '../scripts/samples/subtitles';
import { expect, expectAccessible, offlineTest, readyOffline, test, textFile } from './harness';
import { button, choose } from './workbench';

const crawl = (episodes, lines) =>
  Array.from({ length: episodes }, (_, at) =>
    madeUpLines(at + 1, lines).map((track, side) =>
      textFile(`${at % 2 ? 'Bakery' : 'Zoo'} - ${10 + (at >> 1)}.${side ? 'ja' : 'zh'}.srt`, srtOf(track)),
    ),
  ).flat();

test('the command prints the same bytes on any number of threads', () => {
  const folder = test.info().outputPath('inputs');
  mkdirSync(folder, { recursive: true });
  for (const { name, buffer } of [...crawl(8, 30), textFile('empty.srt', '')])
    writeFileSync(join(folder, name), buffer);
  const [one, three] = ['1', '3'].map((jobs) => {
    const args = ['dist/cli/awase.js', 'align', folder, '--format', 'jsonl', '--jobs', jobs];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    return { status, stdout, stderr };
  });
  expect(one.stderr).toMatch(/empty\.srt: .*empty[^]*from 8 episodes/);
  expect(three).toEqual(one);
});

offlineTest(
  'with no network, the table opens by series, and is searched and renamed on a narrow screen',
  async ({ page, site }) => {
    await readyOffline(page);
    await site.stop();
    await page.reload();
    await page.setViewportSize({ width: 390, height: 800 });
    await choose(page, ...crawl(42, 4));
    await expect(button(page, 'Zoo')).toHaveAttribute('aria-expanded', 'false');
    await page.getByRole('searchbox').fill('zoo 12');
    await expect(page.getByRole('rowheader', { name: /^\d+$/ })).toHaveText(['12']);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await button(page, 'Rename: Zoo').click();
    await page.getByRole('dialog').getByLabel('Series').fill('Zoo Stories');
    await page.keyboard.press('Enter');
    await expect(button(page, 'Zoo Stories')).toBeVisible();

    const asked = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    expect((await asked).type()).toBe('beforeunload');
  },
);

test('a cancelled import goes on after a reload', async ({ page }) => {
  test.slow();
  await choose(page, ...crawl(40, 200));
  const pressed = await button(page, 'Import 40 episodes').boundingBox();
  await button(page, 'Import 40 episodes').click();
  await expect(page.getByRole('table', { name: 'Proposed episodes' }).getByRole('link').first()).toBeVisible();
  const cancel = await button(page, 'Cancel').boundingBox();
  expect(cancel.x + cancel.width).toBeLessThan(pressed.x);
  await button(page, 'Cancel').click();
  await expect(button(page, 'Continue importing')).toBeVisible();

  await page.reload();
  await button(page, 'Continue importing').click();
  await expect(page.getByText(/\d episodes? imported/)).toBeVisible({ timeout: 120_000 });
  await expect(page.getByText('could not')).toHaveCount(0);
  await page.reload();
  await choose(page, ...crawl(40, 200));
  await button(page, 'Import 40 episodes').click();
  await expect(page.getByText('0 episodes imported · 40 already in the library')).toBeVisible();
});
