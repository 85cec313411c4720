// What a released version stored must open whole, for ever. The fixtures are never made again.
import { readFileSync } from 'node:fs';
import { expect, test } from './harness';
import { expectRows, openDatabase } from './stored';
import { button, goTo, row } from './workbench';

const fixture = (name) => `e2e/fixtures/version-1/${name}`;

async function expectWholeLibrary(page) {
  await expectRows(page, readFileSync(fixture('export.jsonl')));

  await goTo(page, 'Team and backups');
  await expect(page.getByRole('table', { name: 'By person' })).toContainText('Annotator B');
  await expect(page.getByRole('table', { name: 'Agreement' })).toContainText('50%');
  await goTo(page, 'Corpus');
  await page.getByRole('link', { name: 'Sets', exact: true }).click();
  await expect(button(page, 'Unfreeze…')).toBeVisible();
  await goTo(page, 'Review');
  await page.getByRole('link', { name: 'Adequacy' }).click();
  await expect(page.getByRole('group', { name: 'Mean', exact: true }).first()).toContainText('4.50');

  await goTo(page, 'Outing');
  await expect(row(page, 3)).toContainText('八点?');
  await row(page, 1).locator('[lang=zh]').click();
  await expect(page.getByRole('button', { name: 'Take this version (Annotator B)' })).toBeVisible();
}

test('a version 1 backup is restored whole', async ({ page }) => {
  await page.getByLabel('Choose files').setInputFiles(fixture('library.awase'));
  await expect(page.getByText('2 episodes added')).toBeVisible();
  await expectWholeLibrary(page);
});

test('a version 1 database opens whole, with its undo history and its trash', async ({ page }) => {
  await openDatabase(page, JSON.parse(readFileSync(fixture('database.json'), 'utf8')));
  await expectWholeLibrary(page);

  await goTo(page, '01');
  await expect(row(page, 19)).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('Home');
  await expect(row(page, 1)).toHaveAttribute('data-status', 'dropped');
  await page.keyboard.press('Control+z');
  await expect(row(page, 1)).toHaveAttribute('data-status', 'confident');

  await page.getByRole('link', { name: 'Library', exact: true }).click();
  await button(page, 'Trash (1)').click();
  await page.getByRole('button', { name: 'Restore' }).click();
  await page.getByRole('link', { name: 'Deleted', exact: true }).click();
  await expect(row(page, 3)).toContainText('電車は八時に出発する');
});
