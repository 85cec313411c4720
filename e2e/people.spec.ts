// Settings, people and names stay where they belong: through other tabs, merges and other browsers.
import { madeUpLines, srtOf } from '../scripts/samples/subtitles';
import { downloaded, expect, test, textFile } from './harness';
import { backupOf, button, choose, fillLibrary, goTo, importEpisode, startReviewing } from './workbench';

async function backUp(page) {
  await goTo(page, 'Team and backups');
  return downloaded(page, () => button(page, 'Back up everything').click());
}

const openRules = (page) => page.goto('./#/corpus/rules');

async function addRule(page, pattern) {
  await openRules(page);
  await page.getByLabel('Pattern').fill(pattern);
  await button(page, 'Add and preview').click();
}

const rules = (page) => page.getByRole('navigation', { name: 'Your rules' }).getByRole('button');

test('tabs share their corpus settings, and a merge names each that it changes', async ({ page, colleague }) => {
  await fillLibrary(page, [['Bakery', '01']]);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await goTo(second, 'Corpus');
  await addRule(page, 'mine');
  await second.getByLabel('Include songs').check();
  await openRules(second);
  await expect(rules(second)).toHaveText([/mine/]);

  const ann = await colleague();
  await fillLibrary(ann, [['Ferry', '01']]);
  await addRule(ann, 'hers');
  await goTo(page, 'Library');
  await choose(page, await backUp(ann));
  await expect(page.getByText('Corpus rule hers')).toBeVisible();
  await expect(rules(second)).toHaveText([/mine/, /hers/]);
  await button(page, 'Keep mine').click();
  await expect(rules(second)).toHaveText([/mine/]);
});

for (const name of ['', 'Ann']) {
  test(`a reviewer called “${name}” keeps their answers in a new browser`, async ({ page, colleague }) => {
    await importEpisode(page);
    await goTo(page, 'Team and backups');
    if (name) await page.getByLabel('Your name').fill(name);
    await startReviewing(page);
    await page.keyboard.press('5');
    await expect(page.getByText(/^1 of \d+ answered/)).toBeVisible();
    const task = new URL(page.url()).hash;

    const moved = await colleague();
    await choose(moved, await backUp(page));
    await expect(button(moved, 'That is me')).toBeVisible();
    if (name) {
      await goTo(moved, 'Team and backups');
      await moved.getByLabel('Your name').fill(name);
      await moved.keyboard.press('Tab');
    } else await button(moved, 'That is me').click();
    await expect(moved.getByText('yours again')).toBeVisible();
    await expect(button(moved, 'That is me')).toBeHidden();
    await moved.goto(`./${task}`);
    await expect(moved.getByText(/^1 of \d+ answered/)).toBeVisible();
  });
}

test('a restore that is cut short says so until it is finished', async ({ page }) => {
  const backup = await backupOf(Array.from({ length: 1000 }, (_, at) => ['Bakery', String(at)]));
  await choose(page, backup);
  await expect(button(page, 'Export')).toBeVisible();
  await page.reload();
  await expect(page.getByText('“library.awase” has not finished')).toBeVisible();
  await page.getByLabel('Choose the file again').setInputFiles(backup);
  await expect(page.getByText(/episodes added/)).toBeVisible({ timeout: 30_000 });
  await expect(page.getByText('has not finished')).toBeHidden();
});

test('the import report follows a series that is renamed in the library', async ({ page }) => {
  const files = [1, 2].flatMap((at) =>
    ['zh', 'ja'].map((code, side) => textFile(`Show 0${at}.${code}.srt`, srtOf(madeUpLines(at, 12)[side]))),
  );
  await choose(page, ...files);
  await button(page, 'Import 2 episodes').click();
  await page.getByText('Import report').waitFor();
  await page.getByRole('checkbox', { name: /Show/ }).first().check();
  await button(page, 'Rename').click();
  await page.getByRole('dialog').getByLabel('Series').fill('Bakery');
  await button(page, 'Save').click();
  await page.getByText('Import report').click();
  await expect(button(page, 'Rename: Bakery 01')).toBeVisible();
});
