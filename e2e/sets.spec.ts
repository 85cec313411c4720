import { distinctLines } from '../src/corpus/build/testing';
import { ann } from '../src/model/testing';
import { expect, expectAccessible, test } from './harness';
import { button, fillLibrary, saved } from './workbench';

const link = (page, name) => page.getByRole('link', { name });

test('a frozen pair that is dropped is reported, and replaced from its held-out episode', async ({ page }) => {
  const lines = (at) =>
    distinctLines(12, 12 * at).map((line) =>
      line.replace(/^(.{4}).* = (.{4}).*/, '我们明天一起去$1吧。 = 明日は一緒に$2へ行こうね。'),
    );
  const episodes = [0, 1, 2, 3].map((at) => ['Show', `0${at}`, lines(at), { is: 'confirmed', ...ann }]);
  await fillLibrary(page, episodes);
  await page.goto('./#/corpus/sets');
  await page.getByLabel('Pairs in each').fill('3');
  await expect(page.getByRole('definition').last()).toHaveText('3');
  await button(page, 'Freeze these sets').click();
  await button(page, 'Unfreeze…').waitFor();
  const first = page.getByRole('table', { name: 'Test' }).getByRole('cell').first();
  const bad = await first.textContent();
  await link(page, 'row').first().click();
  await expect(page.locator('[role=row][aria-selected=true]')).toContainText(bad);
  await page.keyboard.press('d');
  await saved(page);

  await page.goBack();
  await expect(page.getByText('still have 1 pair that a person called wrong or dropped')).toBeVisible();
  const replacement = await page.locator('ins').first().textContent();
  await expectAccessible(page);
  await button(page, 'Replace 1 pair').click();
  await expect(first).toHaveText(replacement);
  await page.reload();
  await expect(first).toHaveText(replacement);
  await expect(button(page, 'Replace 1 pair')).toBeHidden();
});
