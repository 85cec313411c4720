import { strFromU8, unzipSync } from 'fflate';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import writeXlsxFile from 'write-excel-file/node';
import { longPairs } from '../src/corpus/build/testing';
import { downloaded, expect, expectAccessible, test, textFile } from './harness';
import { button, importEpisode, pressOn, row, saved, stallWrites } from './workbench';

const link = (page, name) => page.getByRole('link', { name });
const tab = (page, name) => page.getByRole('link', { name, exact: true }).click();
const totals = (page) => page.getByRole('definition');
const tsv = (pairs) => pairs.map((pair) => `${pair.join('\t')}\n`).join('');
const tsvFile = (name, pairs) => textFile(name, tsv(pairs));

async function offer(page, files) {
  await page.goto('./#/corpus');
  await page.getByLabel('Import aligned pairs').setInputFiles(files);
}

async function importPairs(page, ...files) {
  await offer(page, files);
  await button(page, 'Import').click();
  await button(page, 'Done').click();
}

async function built(page) {
  await tab(page, 'Build');
  const { buffer } = await downloaded(page, () => button(page, 'Build and download').click());
  return Object.fromEntries(Object.entries(unzipSync(buffer)).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

/** Runs `awase corpus` on some files, in the test's own folder. */
function command(files, ...options) {
  const [cwd, out] = [test.info().outputPath(), test.info().outputPath('out')];
  for (const { name, buffer } of files) writeFileSync(test.info().outputPath(name), buffer);
  const args = [`${process.cwd()}/dist/cli/awase.js`, 'corpus', ...files.map(({ name }) => name), '--out', out];
  const { status, stderr } = spawnSync(process.execPath, [...args, ...options], { cwd, encoding: 'utf8' });
  const written = readdirSync(out).map((name) => [name, readFileSync(`${out}/${name}`, 'utf8')]);
  return { status, stderr, files: Object.fromEntries(written) };
}

test('a workbook is previewed, imported and opened in the editor; files that do not fit are named', async ({
  page,
}) => {
  const rows = [
    ['对照表'],
    [],
    ['No.', '日文', '中文'],
    ['1', 'おはよう', '早上好'],
    ['2', '', '只有中文'],
    ['3', 'またね', '再见'],
  ];
  const workbook = textFile('Old.xlsx', await writeXlsxFile(rows, { sheet: 'One' }).toBuffer());
  await page.goto('./#/corpus');
  await expect(page.getByText('There are no pairs yet')).toBeVisible();
  await offer(page, [workbook, textFile('a.zh', '你好\n谢谢\n'), textFile('a.ja', 'こんにちは\n')]);
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('row').nth(1).getByRole('cell')).toHaveText(['早上好', 'おはよう']);
  await expect(dialog).toContainText('a.zh has 2 lines and a.ja has 1 line');
  await expectAccessible(page);

  await button(page, 'Import').click();
  await button(page, 'Open in the editor').click();
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '3');
  await expect(row(page, 2)).toContainText('只有中文');

  // The first screen takes tables too.
  await page.goto('./');
  await page.getByLabel('Choose files').setInputFiles(workbook);
  await button(page, 'Import').click();
  await expect(dialog).toContainText('The library already had 3 rows');
});

test('a flagged pair opens in the editor, where confirming it keeps it; a check can be turned off', async ({
  page,
}) => {
  const faulty = [
    ['<i>早</i>', 'おはよう'],
    ['有3个', '5つある'],
  ];
  await importPairs(page, tsvFile('Old.tsv', [...longPairs(32), ...faulty, ...longPairs(1)]));
  await expect(totals(page)).toHaveText(['35', '3', '24', '4', '4']);
  await expect(page.getByRole('table', { name: 'What is removed' }).getByRole('row')).toHaveText([
    'Leftover markup1',
    'Numbers disagree1',
    'Duplicates1',
  ]);
  await expect(button(page, 'Build and download')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await link(page, 'Numbers disagree').click();
  await expectAccessible(page);
  await link(page, 'row 34').click();
  await expect(row(page, 34)).toHaveAttribute('aria-selected', 'true');
  await pressOn(page, 34, 'Enter');
  await saved(page);
  await page.goBack();
  await expect(page.getByText('This check finds nothing')).toBeVisible();

  await link(page, 'Leftover markup').click();
  await page.getByLabel('Remove these pairs').uncheck();
  expect((await built(page))['train.tsv']).toContain(tsv(faulty));
});

test('frozen sets stay as the corpus grows, and the command builds the same files', async ({ page }) => {
  const [old, more] = [tsvFile('A.tsv', longPairs(80)), tsvFile('B.tsv', longPairs(80, 80))];
  await importPairs(page, old);
  await page.getByLabel('Format').selectOption('fairseq / Moses');
  await page.getByLabel('Direction').selectOption('Japanese → Chinese');
  await page.getByLabel('domain tags').check();
  await page.getByLabel('A', { exact: true }).last().fill('school');
  await tab(page, 'Sets');
  await expect(page.getByText('The corpus is too small')).toBeVisible();
  await expect(page.getByLabel('Pairs in each')).toHaveAttribute('placeholder', '10');
  await page.getByLabel('Pairs in each').fill('5');
  await expect(totals(page)).toHaveText(['80', '0', '70', '5', '5']);
  await expectAccessible(page);
  await button(page, 'Freeze these sets').click();
  const sets = await downloaded(page, () => button(page, 'Save them as a file').click());
  const first = await built(page);
  expect(first['test.ja']).toMatch(/^(<school> これは.*\n){5}$/);

  await importPairs(page, more);
  await page.reload();
  // These name the sources, and the library has a table in parts.
  const { 'manifest.json': manifest, 'README.md': _card, 'removed.tsv': _removed, ...later } = await built(page);
  expect([later['dev.zh'], later['test.ja']]).toEqual([first['dev.zh'], first['test.ja']]);
  const { settings, counts } = JSON.parse(manifest);
  // The made-up pairs are no translations, and a few of them score low.
  expect([settings.frozen, counts.train + counts.removed.meaning + counts.removed.score]).toEqual([true, 150]);

  writeFileSync(test.info().outputPath('sets.json'), sets.buffer);
  const options = '--format moses --reverse --tag A=school --freeze sets.json'.split(' ');
  expect(command([old, more], ...options)).toMatchObject({ status: 0, files: later });

  await tab(page, 'Sets');
  await button(page, 'Unfreeze…').click();
  await button(page, 'Unfreeze').click();
  await expect(page.getByLabel('Pairs in each')).toHaveValue('5');
  expect((await built(page))['test.ja']).not.toBe(first['test.ja']);
});

test('a search hit is shown in context and opens in the editor, and Back returns to it', async ({ page }) => {
  await importEpisode(page);
  await page.goto('./#/corpus');
  await page.getByRole('searchbox').fill('電車');
  await page.keyboard.press('Enter');
  await expect(page.locator('mark')).toHaveText(['电车', '電車']);
  await expect(page.locator('td[lang=zh]')).toContainText('我们去图书馆吧');
  await expectAccessible(page);
  await link(page, 'row 3').click();
  await expect(row(page, 3)).toHaveAttribute('aria-selected', 'true');
  await page.goBack();
  await expect(page.getByText('1 pair found', { exact: true })).toBeVisible();
});

test('the export dialog counts and previews a series or everything, and remembers its choices', async ({ page }) => {
  await importPairs(page, tsvFile('A.tsv', [...longPairs(2), ['只有中文', '']]), tsvFile('B.tsv', longPairs(1, 5)));
  await page.goto('./');
  await button(page, 'Export').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('status')).toHaveText(/^3 pairs.*1 unpaired/);
  await expectAccessible(page);
  await dialog.getByLabel('A series').check();
  await dialog.getByRole('combobox').selectOption('B');
  await dialog.getByLabel('JSONL').check();
  const { name, buffer } = await downloaded(page, () => button(page, 'Download JSONL').click());
  expect([name, Object.values(JSON.parse(buffer).translation)]).toEqual(['B.zh-ja.jsonl', ...longPairs(1, 5)]);

  await page.reload();
  await button(page, 'Export').click();
  await expect(dialog.getByLabel('JSONL')).toBeChecked();
});

test('Download gives the file as it is described once it is ready, also after Cancel', async ({ page }) => {
  await importPairs(page, tsvFile('A.tsv', longPairs(1)));
  await page.goto('./#/');
  await expect(page.getByRole('table')).toBeVisible();
  const resume = await stallWrites(page);
  await button(page, 'Export').click();
  await button(page, 'Cancel').click();
  await button(page, 'Download TSV').click();
  await page.getByLabel('JSONL').check();
  const { name, buffer } = await downloaded(page, resume);
  expect([name, Object.values(JSON.parse(buffer).translation)]).toEqual(['awase.zh-ja.jsonl', ...longPairs(1)]);
});

test('the command names a bad file and builds from the rest; a failed build leaves the last one whole', () => {
  const first = command([tsvFile('a.tsv', longPairs(80)), textFile('b.xlsx', 'text')], '--freeze', 'sets.json');
  expect(first).toMatchObject({ status: 1, stderr: expect.stringMatching(/^b\.xlsx: .*damaged[^]*too small/) });
  expect(Object.keys(first.files)).toEqual([
    'README.md',
    'dev.tsv',
    'manifest.json',
    'removed.tsv',
    'test.tsv',
    'train.tsv',
  ]);
  const grown = [tsvFile('a.tsv', longPairs(160))];
  expect(command(grown, '--hold-out', 'c')).toMatchObject({ status: 1, files: first.files });
  expect(command(grown, '--freeze', 'sets.json').files['test.tsv']).toBe(first.files['test.tsv']);
});

test('the command neither reads its last build as a source nor writes over a source', () => {
  const files = [tsvFile('train.tsv', longPairs(80))];
  const first = command(files, '.', '--tags');
  expect(command(files, '.', '--tags')).toEqual(first);
  expect(command(files, '--out', '.')).toMatchObject({ status: 1, stderr: expect.stringContaining('write over') });
  expect(readFileSync(test.info().outputPath('train.tsv'))).toEqual(files[0].buffer);
});

test('a rule is previewed and counted, a slow one can be cancelled, and the card says what was typed', async ({
  page,
}) => {
  await importPairs(page, tsvFile('A.tsv', [...longPairs(20), [`${'啊'.repeat(40)}好`, `${'あ'.repeat(40)}いい`]]));
  await tab(page, 'Checks');
  await tab(page, 'Your rules');
  const addRule = async (pattern) => {
    await page.getByLabel('Pattern').fill(pattern);
    await button(page, 'Add and preview').click();
  };
  await addRule('(');
  await expect(page.getByText('is not a regular expression')).toBeVisible();
  await addRule('^(啊+)+$');
  await button(page, 'Cancel').click();
  await button(page, 'Remove this rule').click();

  await page.getByLabel('On a match').selectOption('Replace the text');
  await page.getByLabel('Replace with').fill('一');
  await addRule('甲');
  await expect(page.getByText('2 pairs changed, 0 removed')).toBeVisible();
  await expect(page.locator('ins').first()).toHaveText('这是很长的一句话一0');
  await expectAccessible(page);

  await tab(page, 'Build');
  await page.getByLabel('Licence').fill('CC-BY-4.0');
  const files = await built(page);
  expect(Object.values(files).join('')).toContain('一句话一0');
  expect(files['README.md']).toContain('license: [cc-by-4.0]');
});

test('the sets can be browsed, and once frozen their rows are marked in the editor and in search', async ({ page }) => {
  await importPairs(page, tsvFile('A.tsv', longPairs(8)));
  await tab(page, 'Sets');
  await button(page, 'Freeze these sets').click();
  await expect(page.getByText(/^Frozen:/)).toBeVisible();
  await expectAccessible(page);
  const text = await page.getByRole('cell').first().textContent();
  await link(page, 'row').click();
  await expect(page.getByRole('row').filter({ hasText: 'Test set' })).toContainText(text);
  await page.goto(`./#/corpus/search`);
  await page.getByRole('searchbox').fill(text);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row').filter({ hasText: 'Test set' })).toContainText(text);
});

test('a table with a damaged byte is imported, and the row is named', async ({ page }) => {
  const bytes = Buffer.from(
    '今天天气真好\t今日はいい天気だ\n去图书馆吧\t図書館へ行こう\n我忘了带雨伞\t傘を忘れてしまった\n',
  );
  bytes[bytes.indexOf('图书')] = 0xff;
  await offer(page, textFile('old.tsv', bytes));
  await expect(page.getByText('傘を忘れてしまった')).toBeVisible();
  await button(page, 'Import').click();
  await expect(page.getByText('1 line could not be read (line 2)')).toBeVisible();
});
