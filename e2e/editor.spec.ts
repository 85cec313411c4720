import { expect, expectAccessible, offlineTest, readyOffline, test, textFile } from './harness';
import { drop, exported, importEpisode, pressOn, row, saved, subtitleFiles } from './workbench';

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

const column = (page, language) => page.locator(`[role=gridcell][lang=${language}]`);

async function openSample(page) {
  await page.getByRole('button', { name: 'Try the sample' }).click();
  await expect(page.getByRole('grid')).toBeFocused();
}

const focusedCell = (page) => page.locator('[role=gridcell][data-focused]');

async function runCommand(page, name) {
  await press(page, 'Control+k');
  await page.keyboard.type(name);
  await press(page, 'Enter');
}

offlineTest('two files are imported, mended, reopened with the server gone, and exported', async ({ page, site }) => {
  await readyOffline(page);
  await importEpisode(page);
  await pressOn(page, 1, 'm');
  await press(page, 'm');
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '3');
  await press(page, 's');
  await pressOn(page, 2, 'x');
  await pressOn(page, 4, 'd');
  await pressOn(page, 1, 'd');
  await press(page, 'Control+z');
  await saved(page);

  await site.stop();
  await page.reload();
  await expect(row(page, 1)).toHaveAttribute('aria-selected', 'true');
  const kept = '我忘了带雨伞\t電車は八時に出発する\n电车八点出发\t傘を忘れてしまった\n';
  expect(await exported(page)).toBe(`今天的天气真好 我们去图书馆吧\t今日は天気がいいね 図書館へ行こう\n${kept}`);

  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'Control+Shift+z');
  await expect(row(page, 1)).toHaveAttribute('data-status', 'dropped');
});

test('an input method neither fires commands nor commits the cell', async ({ page }) => {
  await importEpisode(page);
  const devtools = await page.context().newCDPSession(page);
  const processKey = (code, key = 'Process') =>
    devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code, windowsVirtualKeyCode: 229 });

  await processKey('KeyE');
  const field = page.getByRole('textbox');
  await expect(field).toBeFocused();
  await devtools.send('Input.imeSetComposition', { text: 'ma', selectionStart: 2, selectionEnd: 2 });
  await processKey('KeyM');
  await processKey('Enter', 'Enter');
  await devtools.send('Input.insertText', { text: '吗' });
  await expect(field).toHaveValue('今天的天气真好吗');

  await press(page, 'Enter');
  await expect(column(page, 'zh').first()).toContainText('今天的天气真好吗');
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '5');
  await expect(page.getByRole('grid')).toBeFocused();
});

test('a draft outlasts scrolling away', async ({ page }) => {
  await openSample(page);
  const grid = page.getByRole('grid');
  await press(page, 'e 1');
  await grid.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await press(page, '2');
  await expect(page.getByRole('textbox')).toHaveValue(/12$/);
});

test('cues are cut, trimmed, linked and dragged', async ({ page }) => {
  await importEpisode(page);
  await pressOn(page, 1, 's');
  await column(page, 'zh')
    .first()
    .getByText('的')
    .click({ position: { x: 1, y: 8 } });
  await column(page, 'ja')
    .first()
    .getByText('天')
    .click({ position: { x: 1, y: 8 } });
  await press(page, 'Enter ArrowDown t Enter');
  await expect(row(page, 3)).toHaveAttribute('data-status', 'dropped');
  await pressOn(page, 4, 'l');
  await press(page, 'ArrowRight End Enter');
  await page.getByText('電車は八時に出発する').dragTo(page.getByText('我忘了带雨伞'));
  await expect(column(page, 'zh')).toHaveText([
    '今天',
    '天气真好',
    '的',
    '我们去图书馆吧',
    '',
    '电车八点出发',
    '我忘了带雨伞',
    '',
    '前面就是车站',
  ]);
  await expect(column(page, 'ja')).toHaveText([
    '今日は',
    '天気がいいね',
    '',
    'この先が駅だよ',
    '図書館へ行こう',
    '',
    '電車は八時に出発する',
    '傘を忘れてしまった',
    '',
  ]);
});

test('the shift is set by hand or by a pin, each as one step', async ({ page }) => {
  await importEpisode(page);
  await page.getByRole('button', { name: 'in sync' }).click();
  await page.getByLabel(/^Seconds/).fill('10');
  await press(page, 'Enter');
  await expect(page.getByRole('button', { name: 'shifted +10.0 s' })).toBeVisible();
  await column(page, 'zh').getByText('电车八点出发').click();
  await press(page, 'l');
  await column(page, 'ja').getByText('電車は八時に出発する').click();
  await press(page, 'p');
  await expect(page.getByRole('button', { name: /^shifted .0\.0 to \+10\.0 s · 1 pin/ })).toBeVisible();
  await press(page, 'Control+z');
  await expect(page.getByRole('button', { name: 'shifted +10.0 s' })).toBeVisible();
  await press(page, 'Control+z');
  await expect(page.getByRole('button', { name: 'in sync' })).toBeVisible();
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '5');
});

test('a series shares its mends and replacements, and leads from episode to episode', async ({ page }) => {
  await importEpisode(page);
  await pressOn(page, 1, 'm');
  await pressOn(page, 4, 'q');
  await press(page, 'Home');
  await saved(page);
  await page.getByRole('link', { name: 'Library' }).click();
  const second = subtitleFiles().map(({ name, buffer }, side) =>
    textFile(
      name.replace('01', '02'),
      `${buffer}\n6\n00:00:57,000 --> 00:00:59,000\n${['明天见', 'また明日'][side]}\n`,
    ),
  );
  await page.getByLabel('Choose files').setInputFiles(second);

  await page.getByRole('button', { name: 'Reuse mends' }).click();
  await page.getByRole('button', { name: 'Use these rows' }).click();
  await expect(column(page, 'zh').first()).toContainText('我们去图书馆吧');

  await press(page, 'Control+h');
  await page.getByLabel('Find', { exact: true }).fill('电车');
  await page.getByLabel('Replace with').fill('火车');
  await page.getByRole('combobox', { name: 'In', exact: true }).selectOption('The whole series');
  await expect(page.getByText('Found in 2 cues.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Replace all' }).click();
  await expect(page.getByText('Changed 2 pairs in 2 episodes.')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await press(page, 'j');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/1$/);
  await expect(row(page, 4)).toHaveAttribute('aria-selected', 'true');
  await expect(column(page, 'zh').nth(1)).toContainText('火车八点出发');
});

test('rows are copied as text', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await importEpisode(page);
  await press(page, 'e Home = Enter Shift+ArrowDown Control+c');
  await expect(page.getByText('Copied 2 rows.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `"'=今天的天气真好"\t今日は天気がいいね\n我们去图书馆吧\t図書館へ行こう`,
  );
});

test('the sample is worked through by keys alone, on screens that axe accepts', async ({ page }) => {
  await openSample(page);
  await expect(page.getByText('Tour 1/5')).toBeVisible();
  await press(page, 'n o');
  await expect(page.getByText('Tour 2/5')).toBeVisible();
  await expectAccessible(page);
  for (const key of ['Shift+S', 'Shift+F10', 'Control+k', '?', 'Shift+R', 'c']) {
    await press(page, key);
    await expectAccessible(page);
    await press(page, 'Escape');
  }

  await press(page, '?');
  await page.getByRole('button', { name: /^Flag with a note/ }).press('Enter');
  await press(page, 'w Escape w');
  await page.keyboard.type('ask');
  await press(page, 'Enter');
  await runCommand(page, 'show flagged');
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '3');
  await expect(row(page, 2)).toContainText('ask');

  await press(page, 'c');
  await page.getByText('Pair 1 of').waitFor();
  await press(page, 'y n n');
  await expect(page.getByText(/^This episode · .* 1 of 3 drawn/)).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Escape Control+z c');
  await expect(page.getByText(/^This episode · .* 1 of 2 drawn/)).toBeVisible();
  await press(page, 'Escape');
  await runCommand(page, 'show all');
  await press(page, 'End Control+Enter');
  // Each row of the sentence that the spot check drew and called wrong needs a verdict of its own.
  await expect(async () => {
    await press(page, 'n Enter');
    await expect(page.getByText('No doubtful rows are left.')).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 20_000 });
});

test('at 200% zoom an alternative is seen beside its row, taken and undone', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await openSample(page);
  const doubts = page.getByText(/^\d+ doubtful$/);
  const before = await doubts.textContent();
  await press(page, 'n');
  const alternative = page.getByRole('button', { name: /^Instead of/ }).first();
  await expect(alternative).toBeInViewport({ ratio: 0.9 });
  await expect(focusedCell(page)).toBeInViewport({ ratio: 0.5 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(640);
  await expectAccessible(page);

  await press(page, '1');
  await expect(doubts).not.toHaveText(before);
  await expect(page.locator('[aria-selected=true]')).toHaveAttribute('data-status', 'doubtful');
  await press(page, 'Control+z');
  await expect(doubts).toHaveText(before);
});

test('the mouse edits the lowest row, selects a range, and follows the timeline', async ({ page }) => {
  await openSample(page);
  const { y, height } = await page.getByRole('grid').boundingBox();
  const lowest = await page.evaluate(
    (top) => document.elementFromPoint(400, top).closest('[role=row]').ariaRowIndex,
    y + height - 20,
  );
  await page.mouse.dblclick(400, y + height - 20, { delay: 50 });
  await expect(row(page, lowest).getByRole('textbox')).toBeFocused();
  await press(page, 'Escape Home');

  await row(page, 2).getByRole('rowheader').hover();
  await page.mouse.down();
  await row(page, 4).getByRole('rowheader').hover();
  await page.mouse.up();
  await expect(page.getByText('Rows 2 to 4')).toBeVisible();

  const cue = page.locator('svg [data-row="2"] rect[data-side="1"]');
  await cue.click();
  await expect(focusedCell(page)).toContainText('まず手を洗って');
  const width = async () => Number(await cue.getAttribute('width'));
  const before = await width();
  await press(page, '+');
  await expect.poll(width).toBeGreaterThan(before);
});

test('subtitles dropped during the tour are imported', async ({ page }) => {
  await openSample(page);
  const files = subtitleFiles().map(({ name, buffer }) => [name, String(buffer)]);
  await drop(page.getByRole('grid'), ...files);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Outing');
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '5');
});
