// What a released version stored must open whole, for ever. The fixtures are never made again.
import { readFileSync } from 'node:fs';
import { downloaded, expect, test } from './harness';
import { button, goTo, row } from './workbench';

const fixture = (name) => `e2e/fixtures/version-1/${name}`;

const recordsIn = (jsonl) =>
  String(jsonl)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Runs in the page, without the app: lays out a dumped database as its release left it. */
async function loadDatabase({ name, version, stores, local }) {
  const settled = (request) => new Promise((resolve) => request.addEventListener('success', resolve));
  await settled(indexedDB.deleteDatabase(name));
  const opening = indexedDB.open(name, version);
  opening.addEventListener('upgradeneeded', () => {
    for (const { name: storeName, keyPath, indexes, records } of stores) {
      const store = opening.result.createObjectStore(storeName, { keyPath });
      for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
      for (const [key, value] of records) {
        const bytes = value.bytes && Uint8Array.from(atob(value.bytes), (character) => character.charCodeAt(0));
        store.put(bytes ? { ...value, bytes } : value, keyPath ? undefined : key);
      }
    }
  });
  await settled(opening);
  opening.result.close();
  Object.assign(localStorage, local);
}

async function expectWholeLibrary(page) {
  await button(page, 'Export').click();
  await page.getByLabel('JSONL').check();
  await page.getByLabel('Include doubtful pairs').check();
  await page.getByLabel('One row').check();
  const pairs = await downloaded(page, () => button(page, 'Download JSONL').click());
  // Records have gained fields since.
  expect(recordsIn(pairs.buffer)).toMatchObject(recordsIn(readFileSync(fixture('export.jsonl'))));

  await goTo(page, 'Team and backups');
  await expect(page.getByRole('table', { name: 'By person' })).toContainText('Annotator B');
  await expect(page.getByRole('table', { name: 'Agreement' })).toContainText('50%');
  await goTo(page, 'Corpus');
  await page.getByRole('link', { name: 'Build', exact: true }).click();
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
  await page.goto('./icon.svg');
  await page.evaluate(loadDatabase, JSON.parse(readFileSync(fixture('database.json'), 'utf8')));
  await page.goto('./');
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
