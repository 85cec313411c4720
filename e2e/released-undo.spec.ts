// What a release could undo, this version undoes, with the rows that the release itself came to.
import { expect, test } from './harness';
import { expectRows, openEpisode, openStored, RELEASES } from './stored';
import { button, row, saved } from './workbench';

const [UNDO, REDO] = ['Control+z', 'Control+y'];

const grid = (page) => page.getByRole('grid');

/** Presses each key, and waits for the rows to change. */
async function replay(page, title, ...keys) {
  const shown = () =>
    page
      .locator('[role=row][data-status]')
      .evaluateAll((rows) => rows.map((own) => own.dataset.status + own.innerText));
  await openEpisode(page, title);
  await row(page, 1).waitFor();
  for (const key of keys) {
    const before = await shown();
    await page.keyboard.press(key);
    await expect.poll(shown).not.toEqual(before);
    await saved(page);
  }
}

for (const release of RELEASES) {
  test(`${release}: edits are redone and undone, and so is a series’ replace`, async ({ page }) => {
    const { exports } = await openStored(page, release, 'history');
    await expectRows(page, exports.stored);
    await replay(page, 'Garden 01', REDO);
    await expectRows(page, exports['edit redone']);
    await page.reload();
    await replay(page, 'Garden 01', UNDO, UNDO, UNDO, UNDO);
    await expectRows(page, exports['edits undone']);
    await replay(page, 'Outing 01', UNDO);
    await expectRows(page, exports['replace undone']);
    await replay(page, 'Outing 01', REDO);
    await expectRows(page, exports['edits undone']);
  });

  test(`${release}: styles and a replaced file stand, and the trash gives back an episode’s history`, async ({
    page,
  }) => {
    await openStored(page, release, 'history');
    await openEpisode(page, 'Bakery 01');
    await expect(grid(page)).toContainText('出口在这边');
    await expect(grid(page)).not.toContainText('欢迎再来');
    await openEpisode(page, 'Ferry 01');
    await expect(grid(page)).toContainText('先ほど');

    await page.goto('./#/');
    await button(page, 'Trash (2)').click();
    await button(page, 'Restore Zoo 01').click();
    await page.keyboard.press('Escape');
    await openEpisode(page, 'Zoo 01');
    await expect(row(page, 2)).toHaveAttribute('data-status', 'dropped');
    await page.keyboard.press(UNDO);
    await expect(row(page, 2)).toHaveAttribute('data-status', 'confident');
  });
}

test('0.2.0: a series’ change of styles is undone and redone, and so is the edit before it', async ({ page }) => {
  const { exports } = await openStored(page, '0.2.0', 'history');
  await replay(page, 'Bakery 01', UNDO);
  await expect(grid(page)).toContainText('欢迎再来');
  await expect(grid(page)).not.toContainText('出口在这边');
  await openEpisode(page, 'Bakery 02');
  await expect(grid(page)).toContainText('欢迎再来');

  await replay(page, 'Bakery 01', UNDO);
  await expect(row(page, 1)).not.toContainText('。ね');
  await replay(page, 'Bakery 01', REDO, REDO);
  await expect(grid(page)).toContainText('出口在这边');
  await openEpisode(page, 'Bakery 02');
  await expect(page.getByRole('button', { name: 'Set aside: 3 signs' })).toBeVisible();
  await expectRows(page, exports.stored);
});

test('0.2.0: a replaced file is undone and redone, and so is the edit before it', async ({ page }) => {
  const { exports } = await openStored(page, '0.2.0', 'history');
  await replay(page, 'Ferry 01', UNDO);
  await expect(grid(page)).toContainText('さっき');
  await expect(row(page, 1)).toHaveAttribute('data-status', 'confirmed');
  await replay(page, 'Ferry 01', UNDO);
  await expect(row(page, 1)).toHaveAttribute('data-status', 'confident');
  await replay(page, 'Ferry 01', REDO, REDO);
  await expectRows(page, exports.stored);
});

test('0.2.0: an action on many pairs is undone', async ({ page }) => {
  const { exports } = await openStored(page, '0.2.0', 'many-pairs');
  await expectRows(page, exports.stored);
  await page.goto('./#/corpus/search');
  await page.getByRole('searchbox').fill('感谢');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(page.getByText('3 pairs found')).toBeVisible();
  await expectRows(page, exports.before);
});

test('0.2.0: a queue stands where it was, and its answers are undone with their repeats', async ({ page }) => {
  const { exports } = await openStored(page, '0.2.0', 'queue');
  const place = page.getByRole('navigation', { name: 'Queue' });
  await expect(place).toContainText('3 of 3');
  for (const before of ['2 of 3', '1 of 3']) {
    await page.keyboard.press(UNDO);
    await expect(place).toContainText(before);
    await expect(row(page, 2)).toHaveAttribute('data-status', 'doubtful');
    await saved(page);
  }
  await expectRows(page, exports.before);
});

test('0.2.0: a re-aligning is undone', async ({ page }) => {
  const { exports } = await openStored(page, '0.2.0', 'realigned');
  await expectRows(page, exports.stored);
  await page.getByRole('button', { name: /^Undo re-aligning/ }).click();
  await expect(page.getByText('taken back')).toBeVisible();
  await expectRows(page, exports.before);
});
