import { expect, expectAccessible, test } from './harness';
import { button } from './workbench';

test('a moved threshold changes the doubts, and is still there after a reload', async ({ page }) => {
  await button(page, 'Try the sample').click();
  const doubts = page.getByText(/^\d+ doubtful$/);
  const before = parseInt(await doubts.textContent());
  await page.goBack();
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await button(page, 'Doubt threshold').click();
  await page.getByLabel('A row is doubtful below').selectOption('99%');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.reload();
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await button(page, 'Doubt threshold').click();
  await expect(page.getByLabel('A row is doubtful below')).toHaveValue('0.99');
  await page.goForward();
  expect(parseInt(await doubts.textContent())).toBeGreaterThan(before);
});
