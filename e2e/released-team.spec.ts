// A team goes on with the work that it began in a release: imports, hand-outs, spot checks and review rounds.
import { downloaded, expect, test, textFile } from './harness';
import {
  expectRows,
  exportedRows,
  line,
  openEpisode,
  openStored,
  readStored,
  recordsIn,
  RELEASES,
  storedFile,
} from './stored';
import { button, choose, goTo, row } from './workbench';

const figure = (page, name) => page.getByRole('group', { name, exact: true }).first();

async function openRound(page, name) {
  await page.goto('./#/review');
  await page.getByRole('link', { name }).click();
}

/** One round is applied, one waits to be, and one waits for answers. */
async function expectRoundsToGoOn(page, { exports, answers }) {
  await expectRows(page, exports.stored);
  await openRound(page, 'Adequacy');
  await expect(figure(page, 'Mean')).toContainText('5.00');
  await page.getByLabel('Import answers').setInputFiles(textFile('answers.json', answers));
  await expect(figure(page, 'Mean')).toContainText('4.00');

  await openRound(page, 'Content equivalence');
  await expect(figure(page, 'Pairs with an omission')).toContainText('5.6%');
  await button(page, 'Apply 1 accepted').click();
  await button(page, 'Undo 1 applied').waitFor();
  await expectRows(page, exports.applied);

  for (const name of ['Content equivalence', 'Three-step cleaning']) {
    await openRound(page, name);
    await button(page, 'Undo 1 applied').click();
    await button(page, 'Apply 1 accepted').waitFor();
  }
  await expectRows(page, exports.before);
}

for (const release of RELEASES) {
  test(`${release}: rounds take answers, apply and undo`, async ({ page }) => {
    await expectRoundsToGoOn(page, await openStored(page, release, 'rounds'));
  });

  test(`${release}: rounds go on from a backup`, async ({ page }) => {
    await choose(page, storedFile(release, 'rounds.awase'));
    await page.getByText('1 episode added').waitFor();
    await expectRoundsToGoOn(page, readStored(release, 'rounds'));
  });

  test(`${release}: a reviewer goes on after two answers, and they all reach the round`, async ({
    page,
    colleague,
  }) => {
    await openStored(page, release, 'reviewer');
    for (let task = 3; task <= 9; task++) {
      await page.getByText(`No. ${task}`).waitFor();
      await page.keyboard.press('4');
    }
    await page.getByLabel('Your name').fill('Annotator C');
    const answers = await downloaded(page, () => button(page, 'Export my answers').click());

    const lead = await colleague();
    await openStored(lead, release, 'rounds');
    await openRound(lead, 'Adequacy');
    await lead.getByLabel('Import answers').setInputFiles(answers);
    await expect(figure(lead, 'Mean')).toContainText('4.50');
  });

  test(`${release}: a round file is opened by a new reviewer`, async ({ page }) => {
    await page.goto('./#/review');
    await page
      .getByLabel('Open a round file')
      .setInputFiles(textFile('round.json', readStored(release, 'rounds').round));
    await button(page, 'Answer').click();
    await expect(page.getByText('0 of 9 answered')).toBeVisible();
  });

  test(`${release}: the theme, people, glossary and spot checks stay, and a hand-out returns`, async ({ page }) => {
    const { exports } = await openStored(page, release, 'settings');
    // Only 0.1.0 exported a pair that a spot check had called wrong, with no confidence.
    expect(await exportedRows(page)).toMatchObject(
      recordsIn(exports.stored).filter(({ confidence }) => confidence !== 0),
    );
    await button(page, 'Settings').click();
    await expect(page.getByLabel('Theme').locator(':checked')).toHaveText('Dark');
    await expect(page.getByRole('dialog').getByLabel('Your name')).toHaveValue('Annotator A');
    await page.keyboard.press('Escape');

    await choose(page, storedFile(release, 'returned.awase'));
    await expect(page.getByText('1 merged')).toBeVisible();
    await goTo(page, 'Team and backups');
    await expect(page.getByRole('table', { name: 'By person' })).toContainText('Annotator B');

    await goTo(page, 'Dictionary');
    const { buffer } = await downloaded(page, () => button(page, 'Export it').click());
    expect(String(buffer)).toBe('zh\tja\n钥匙\t鍵\n雨伞\t傘\n报纸\t新聞\n');

    await openEpisode(page, 'Ferry 01');
    await row(page, 1).waitFor();
    await page.keyboard.press('c');
    // Three of the editor's four were right. In 0.2.0, a check of the corpus drew one more from this episode.
    await expect(page.getByText(/^This episode · /)).toContainText(release === '0.1.0' ? '3 of 4' : '4 of 5');
  });
}

test('0.2.0: who has what, the threshold and the corpus’s spot checks stay', async ({ page }) => {
  await openStored(page, '0.2.0', 'settings');
  await expect(line(page, 'Garden 01')).toContainText(/(Returned|Done)\s*Annotator B/);
  await expect(line(page, 'Garden 02')).toContainText(/Out\s*Annotator B/);
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await button(page, 'Doubt threshold').click();
  await expect(page.getByLabel('A row is doubtful below')).toHaveValue('0.8');
  await page.goto('./#/corpus/quality');
  await expect(page.getByRole('definition').filter({ hasText: /^80.0% .* drawn at random/ })).toBeVisible();
});

test('0.2.0: an unfinished import goes on', async ({ page }) => {
  const { exports } = await openStored(page, '0.2.0', 'import');
  await button(page, 'Continue importing').click();
  await expect(page.getByText(/\d episodes imported/)).toBeVisible();
  await page.reload();
  // The rest is aligned by this version, with its own confidence.
  const pairs = recordsIn(exports.finished).map(({ episode, translation }) => ({ episode, translation }));
  expect(await exportedRows(page)).toMatchObject(pairs);
});
