import { story } from '../src/align/prose/testing';
import { expect, expectAccessible, offlineTest, readyOffline, test, textFile } from './harness';
import { button, row } from './workbench';

const [ZH, JA] = ['zh', 'ja'].map((language) =>
  Array.from({ length: 20 }, (_, at) =>
    story(language)
      .flatMap(({ text, group }) => (group === at ? text : []))
      .join(''),
  ),
);

async function importTable(page, pairs) {
  await page
    .getByLabel('Import aligned pairs')
    .setInputFiles(textFile('old.tsv', pairs.map((pair) => pair.join('\t')).join('\n')));
  await button(page, 'Import').click();
  await button(page, 'Done').click();
}

offlineTest(
  'offline, the check finds a slip in a table, and the editor re-pairs it in one step',
  async ({ page, context }) => {
    await page.goto('./#/corpus');
    await readyOffline(page);
    await context.setOffline(true);
    const slipped = JA.toSpliced(5, 1);
    await importTable(
      page,
      ZH.map((text, at) => [text, slipped[at] ?? '']),
    );
    await page.getByRole('link', { name: 'Checks' }).click();
    await page.getByRole('link', { name: /^Not a translation/ }).click();
    await page.getByRole('table').getByRole('link').first().click();

    await expect(page.getByText('In rows 6–20, one column seems to have slipped.')).toBeVisible();
    await page.getByRole('button', { name: 'Re-pair rows that have slipped' }).click();
    await expect(row(page, 6)).toHaveAttribute('data-status', 'unpaired');
    await expect(row(page, 7)).toContainText(JA[6]);
    await expect(page.getByText('seems to have slipped')).toBeHidden();
    await page.keyboard.press('Control+Z');
    await expect(page.getByText('seems to have slipped')).toBeVisible();
  },
);

test('words with no counterpart are marked, and one key cuts them off', async ({ page }) => {
  await page.goto('./#/corpus');
  await importTable(page, [
    ['好像要下雨了', '雨が降りそうだね 財布を忘れちゃった'],
    ['我们快点回家吧', '早く家に帰ろう'],
    ['你为什么不早点告诉我', 'どうしてもっと早く言ってくれなかったの'],
  ]);
  await page.goto('./#/');
  await page.getByRole('link', { name: '1–3' }).click();
  await expect(page.getByRole('grid').locator('mark')).toHaveText(['財布を忘れちゃった']);
  await expect(
    page
      .getByRole('button', { name: /^Instead of/ })
      .first()
      .locator('mark'),
  ).toHaveText(['財布を忘れちゃった']);
  await expectAccessible(page);
  await page.keyboard.press('1');
  await expect(row(page, 1)).not.toContainText('財布');
  await expect(row(page, 2)).toHaveAttribute('data-status', 'unpaired');
  await expect(page.locator('mark')).toHaveCount(0);
});
