import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { madeUpLines, srtOf } from '../scripts/samples/subtitles';
import { madeUpVideo } from '../scripts/samples/video';
import { packed } from '../src/formats/containers/testing';
import { expect, expectAccessible, offlineTest, readyOffline, test, textFile } from './harness';
import { choose, drop, exported } from './workbench';

const subtitles = (episode, side, count = 4) => srtOf(madeUpLines(episode, count)[side]);
const button = (page, name) => page.getByRole('button', { name });

test('files dropped one by one open in the editor, past a bad one, and never overwrite work', async ({ page }) => {
  const [zh, ja] = [
    ['a.srt', subtitles(1, 0)],
    ['b.srt', subtitles(1, 1)],
  ];
  await button(page, 'Choose files').waitFor();
  await drop(page.getByRole('main'), zh, ['empty.ass', '']);
  await drop(page.getByRole('main'), ja);
  await expect(page.getByRole('grid')).toBeFocused();
  await expect(page.getByText(/^empty\.ass: .*empty/)).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('gridcell', { name: 'Confirmed' })).toHaveCount(1);

  await page.goBack();
  await choose(page, textFile('renamed.srt', ja[1]), textFile(...zh));
  await expect(page.getByText('already in the library, and is as you left it')).toBeVisible();
  await expect(page.getByRole('gridcell', { name: 'Confirmed' })).toHaveCount(1);
});

test('a season’s folder is proposed, re-paired and stored', async ({ page }, info) => {
  const folder = info.outputPath('Bakery');
  mkdirSync(folder, { recursive: true });
  const files = {
    '01.chs.srt': subtitles(1, 0),
    '02.chs.srt': subtitles(2, 0),
    '03.chs.srt': subtitles(3, 0),
    'S01E01.srt': subtitles(1, 1),
    'S01E02.srt': subtitles(2, 1),
    'S01E07.srt': subtitles(4, 1),
    'font.ttf': 'glyphs',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/${name}`, text);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose a folder').click()]);
  await chooser.setFiles(folder);
  await expect(page.getByRole('heading', { name: '2 episodes in 6 files' })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Bakery/03.chs.srt: Pair with').click();
  await page.getByRole('dialog').getByRole('searchbox').fill('e07');
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Bakery/S01E07.srt' }).click();
  await button(page, 'Leave out: Bakery 01').click();
  await expect(button(page, 'Bring back')).toHaveCount(2);
  await button(page, 'Import 2 episodes').click();
  await page.getByText('2 episodes imported').click();
  await expect(page.getByRole('table', { name: 'Proposed episodes' }).getByRole('link')).toHaveText(['02', '03']);
});

test('a folder dropped from the desktop is read to its depth, and its table gets the screen', async ({
  page,
}, info) => {
  const folder = info.outputPath('Bakery');
  for (const [side, language] of ['zh', 'ja'].entries()) {
    mkdirSync(`${folder}/${language}`, { recursive: true });
    // A browser lists a hundred entries at a time.
    for (let at = 0; at < 110; at++) writeFileSync(`${folder}/${language}/._${at}.srt`, '');
    for (let episode = 1; episode <= 9; episode++)
      writeFileSync(
        `${folder}/${language}/[A group whose name takes up a whole column of the table] Bakery 0${episode}.srt`,
        subtitles(episode, side, 60),
      );
  }
  await button(page, 'Choose files').waitFor();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });

  await expect(page.getByRole('heading', { name: '9 episodes in 18 files' })).toBeVisible();
  await expect(button(page, 'Leave out: Bakery 09')).toBeInViewport();
  await button(page, 'Import 9 episodes').click();
  await expect(page.getByText('9 episodes imported')).toBeVisible();
  await expect(button(page, 'Try the sample')).toBeHidden();
});

offlineTest('7z and MKV are read with no network', async ({ page, site }) => {
  await readyOffline(page);
  await site.stop();
  await page.reload();
  const video = Buffer.concat([...madeUpVideo(madeUpLines(2, 4).map((blocks) => ({ codec: 'S_TEXT/UTF8', blocks })))]);
  const archive = await packed('a.7z', { '01.zh.srt': subtitles(1, 0), '01.ja.srt': subtitles(1, 1) });
  await choose(page, textFile('Bakery.7z', archive), textFile('Bakery - 02.mkv', video));
  await button(page, 'Import 2 episodes').click();
  await expect(page.getByText('2 episodes imported')).toBeVisible();
});

test('the report shows a file’s encoding, and reads it again in another', async ({ page }) => {
  const folder = 'src/importing/fixtures/cases/enc-euc-jp';
  await choose(page, textFile('30.srt', readFileSync(`${folder}/Sakamichi Bakery 30.srt`)));
  await button(page, 'EUC-JP').click();
  await expect(page.getByRole('radio', { name: /^EUC-JP.*[ぁ-ん]/ })).toBeChecked();
  await expectAccessible(page);
  await page.getByRole('radio', { name: /^BIG5/ }).check();
  await button(page, 'Use this encoding').click();
  await expect(button(page, 'BIG5')).toBeVisible();
});

test('different episodes are reported, and not imported', async ({ page }) => {
  await choose(page, textFile('a.srt', subtitles(1, 0, 200)), textFile('b.srt', subtitles(2, 1, 200)));
  await expect(page.getByText('It and b.srt are different episodes.')).toBeVisible();
  await expect(button(page, /^Import/)).toHaveCount(0);
});

test('another release of a stored episode is not stored again', async ({ page }) => {
  await choose(page, textFile('a.srt', subtitles(1, 0)), textFile('b.srt', subtitles(1, 1)));
  await expect(page.getByRole('grid')).toBeFocused();
  const address = page.url();
  await page.goBack();
  const resaved = Buffer.from(`\ufeff${subtitles(1, 0)}`, 'utf16le');
  await choose(page, textFile('c.srt', resaved), textFile('b.srt', subtitles(1, 1)));
  await expect(page.getByText('already has this episode from another release')).toBeVisible();
  await expect(page).toHaveURL(address);
});

test('documents pair above a threshold that can be moved', async ({ page }) => {
  const text = (name, seed, side) =>
    textFile(
      name,
      madeUpLines(seed, 150)
        [side].map((line) => `${line.text}。`)
        .join('\n'),
    );
  await choose(page, text('p.txt', 1, 0), text('q.txt', 2, 0), text('x.txt', 2, 1), text('y.txt', 1, 1));
  await expect(button(page, 'Import 2 episodes')).toBeVisible();
  await expect(page.getByLabel('p: Japanese')).toHaveText('y.txt');
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('heading', { name: '0 episodes in 4 files' })).toBeVisible();
});

test('English and German go from import to export', async ({ page }) => {
  const lines = [
    ['Good morning, is the bakery open yet?', 'Guten Morgen, hat die Bäckerei schon geöffnet?'],
    ['We open at 7, so you have to wait a moment.', 'Wir öffnen um 7, Sie müssen also kurz warten.'],
    ['Then I will go to the bank first.', 'Dann gehe ich zuerst zur Bank.'],
  ];
  const file = (name, side) =>
    textFile(name, srtOf(lines.map((pair, at) => ({ start: at * 4000, duration: 3000, text: pair[side] }))));
  await choose(page, file('a.srt', 1), file('b.srt', 0));
  await expect(page.getByRole('grid').locator('[lang=de]').first()).toHaveText(lines[0][1]);
  expect(await exported(page)).toBe(lines.map((pair) => `${pair.join('\t')}\n`).join(''));
});

test('replacing a file keeps the decisions whose cues survive', async ({ page }) => {
  await choose(page, textFile('a.srt', subtitles(1, 0)), textFile('b.srt', subtitles(1, 1)));
  await expect(page.getByRole('grid')).toBeFocused();
  for (const key of ['Enter', 'Home', 'ArrowDown', 'Enter', 'Control+k']) await page.keyboard.press(key);
  await page.getByRole('dialog').getByRole('combobox').or(page.getByRole('searchbox')).fill('Replace the right');
  await page.keyboard.press('Enter');
  const reworded = madeUpLines(1, 4)[1].map((line, at) => (at ? line : { ...line, text: 'ちがうせりふだよ' }));
  await page.getByLabel('Choose a file').setInputFiles(textFile('c.srt', srtOf(reworded)));
  await expect(page.getByText('1 of 2 rows will be kept')).toBeVisible();
  await button(page, /^Replace$/).click();
  await expect(page.getByRole('grid')).toContainText('ちがうせりふだよ');
  await expect(page.getByRole('gridcell', { name: 'Confirmed' })).toHaveCount(1);
});
