import { readFileSync } from 'node:fs';
import { recipe, story } from '../src/align/prose/testing';
import { downloaded, expect, expectAccessible, test, textFile } from './harness';
import { button, choose, exported, goTo, row } from './workbench';

const prose = (sentences) => sentences.map(({ text }) => text).join(' ');
const download = async (page, name) => (await downloaded(page, () => button(page, name).click())).buffer.toString();

test('a text and a saved page with unrelated names are paired, aligned and exported', async ({ page }) => {
  const html = `<!doctype html><nav>Home</nav><p>${prose(story('en'))}</p><script>alert('Never.')</script>`;
  await choose(
    page,
    textFile('notes.txt', prose(story('zh'))),
    textFile('dinner.txt', prose(recipe('zh'))),
    textFile('index.html', html),
  );
  await button(page, 'Import 1 episode').click();
  await expect(row(page, 1).locator('[lang=en]')).toHaveText(
    'The lighthouse stands at the northern tip of the island.',
  );
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Library', exact: true }).click();
  const tsv = await exported(page);
  expect(tsv).toContain('门票是300日元。\tA ticket costs 300 yen.\n');
  expect(tsv).not.toMatch(/Home|Never|土豆/);
});

test('two EPUB books are read and aligned', async ({ page }) => {
  const books = ['灯台.zh.epub', '灯台.ja.epub'].map((name) =>
    textFile(name, readFileSync(`src/importing/fixtures/cases/format-epub/${name}`)),
  );
  await choose(page, ...books);
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '12');
  await expect(row(page, 1).locator('[lang=zh]')).toHaveText('那年秋天，我搬到了海边的一个小镇。');
});

const PAIRS = [
  ['我每天早上都喝咖啡。', '私は毎朝コーヒーを飲みます。'],
  ['车站前面有一家小店。', '駅の前に小さな店があります。'],
  ['那里的咖啡有一点苦。', 'そこのコーヒーは少し苦いです。'],
  ['今天下了大雨。', '今日は大雨でした。'],
  ['咖啡一杯400日元。', 'コーヒー一杯で400円です。'],
  ['店长养了一只白色的猫，它总是在窗边睡觉。', '店長は白い猫を飼っていて、いつも窓のそばで寝ています。'],
  ['明天我想和朋友一起去。', '明日は友達と一緒に行きたいです。'],
];

async function importPairs(page) {
  const files = ['zh', 'ja'].map((code, side) =>
    textFile(`Cafe.${code}.txt`, PAIRS.map((pair) => pair[side]).join('\n')),
  );
  await choose(page, ...files);
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', String(PAIRS.length));
}

test('a dictionary is built, searched, exported and graded, and the editor marks its words', async ({ page }) => {
  await importPairs(page);
  await goTo(page, 'Dictionary');
  await button(page, 'Build the dictionary').click();
  await page.getByRole('searchbox').fill('コーヒー');
  await expect(page.getByText('1 entry found')).toBeVisible();
  await button(page, '咖啡').click();
  const sentences = page.getByRole('list', { name: 'Sentences' });
  await expect(sentences.locator('mark')).toHaveText([1, 2, 3].flatMap(() => ['咖啡', 'コーヒー']));
  await expectAccessible(page);

  const entries = await download(page, 'Export TSV');
  expect(entries).toMatch(/^咖啡\tコーヒー\t3\t0\.\d{3}$/m);
  const [zh, ja, links] = (await download(page, 'Export word links')).split(/[\t\n]/).map((part) => part.split(' '));
  expect(links).toContain(`${zh.indexOf('咖啡')}-${ja.indexOf('コーヒー')}`);

  await sentences.getByRole('link').first().click();
  await expect(row(page, 1).locator('u', { hasText: 'コーヒー' })).toBeVisible();
  await expect(page.getByText(`Learned from ${PAIRS.length} pairs`)).toBeVisible();

  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('コーヒー');
  await expect(sentences).toBeVisible();
  await button(page, 'Grade a sample').click();
  await button(page, 'Answer myself').click();
  const count = entries.trim().split('\n').length;
  await expect(page.getByRole('main').locator('mark').first()).toBeVisible();
  await expectAccessible(page);
  for (let done = 0; done < count; done++) {
    await page.getByText(`No. ${done + 1}`).waitFor();
    await page.getByRole('button', { name: 'Unsure' }).click();
  }
  await page.getByText('You have answered everything.').waitFor();
  await page.goBack();
  await expect(page.getByRole('group', { name: 'Accuracy' }).first()).toContainText('50');
});

test('a glossary is loaded, marks its terms in the editor, and is cleared with an undo', async ({ page }) => {
  await importPairs(page);
  await goTo(page, 'Dictionary');
  await page.getByLabel('Load a glossary').setInputFiles(textFile('notes.txt', 'no table here'));
  await expect(page.getByRole('dialog')).toContainText('This file has one column');
  await button(page, 'Done').click();
  await page
    .getByLabel('Load a glossary')
    .setInputFiles(textFile('terms.csv', '单词,假名,释义\n其処,そこ,那边\n駅,えき,车站\n'));
  await expect(page.getByRole('dialog').getByRole('row').last()).toHaveText('车站駅');
  await button(page, 'Import').click();
  await page.getByRole('searchbox').fill('駅');
  await expect(page.getByRole('row', { name: 'Your glossary' })).toHaveText(['车站駅Your glossary']);
  await button(page, 'Clear it').click();
  await button(page, 'Undo').click();
  await expect(page.getByText('Your glossary has 2 terms.')).toBeVisible();
  await page.getByRole('link', { name: 'Library', exact: true }).click();
  await page.getByRole('link', { name: 'Cafe' }).first().click();
  await expect(row(page, 2).locator('u', { hasText: '车站' })).toBeVisible();
});
