// Steps that the tests share.
import { buffer } from 'node:stream/consumers';
import { writeBackup } from '../src/formats/backup';
import { episodeOf } from '../src/model/testing';
import { downloaded, expect, textFile } from './harness';

const LINES = [
  ['今天的天气真好', '今日は天気がいいね'],
  ['我们去图书馆吧', '図書館へ行こう'],
  ['电车八点出发', '電車は八時に出発する'],
  ['我忘了带雨伞', '傘を忘れてしまった'],
  ['前面就是车站', 'この先が駅だよ'],
];

export const subtitleFiles = () =>
  ['zh', 'ja'].map((language, side) => {
    const cues = LINES.map((line, at) => `${at + 1}\n00:00:${at + 1}0,000 --> 00:00:${at + 1}3,000\n${line[side]}\n`);
    return textFile(`Outing 01.${language}.srt`, cues.join('\n'));
  });

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Ticks an episode or a series in the library, alone, and presses one of the selection's buttons. */
export async function act(page, action, title) {
  const all = page.getByRole('checkbox', { name: 'Select all' });
  await all.check();
  await all.uncheck();
  await page.getByRole('checkbox', { name: `Select ${title}`, exact: true }).check();
  await button(page, action).click();
}

export const choose = (page, ...files) => page.getByLabel('Choose files').setInputFiles(files);

/** Drops files, each given as its name and its text, on an element. */
export async function drop(target, ...files) {
  const dataTransfer = await target.page().evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const [name, text] of texts) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await target.dispatchEvent('drop', { dataTransfer });
}

export const row = (page, number) => page.locator(`[role=row][aria-rowindex="${number}"]`);

export const saved = (page) => expect(page.getByText('Saved', { exact: true })).toBeVisible();

export async function importEpisode(page) {
  await page.getByLabel('Choose files').setInputFiles(subtitleFiles());
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '5');
}

export async function pressOn(page, number, key) {
  await row(page, number).locator('[lang=zh]').click();
  await page.keyboard.press(key);
}

export async function goTo(page, screen) {
  await page.getByRole('link', { name: 'Library', exact: true }).click();
  await page.getByRole('link', { name: screen, exact: true }).click();
}

export async function exported(page) {
  await page.getByRole('button', { name: 'Export', exact: true }).first().click();
  const download = () =>
    page
      .getByRole('dialog')
      .getByRole('button', { name: /^Download/ })
      .click();
  return (await downloaded(page, download)).buffer.toString();
}

/** A backup of episodes, each given as its series, its name and, if they matter, its lines and the state of every row. */
export async function backupOf(episodes, fileName = 'library.awase') {
  const items = episodes.map(([series, name, lines = [`早${series}${name} = おはよう${series}${name}`], state]) => {
    const id = Buffer.from(series + name).toString('hex');
    // Episodes that share a source file count as one.
    const sources = ['zh', 'ja'].map((language) => ({ hash: id + language, name: `${language}.srt` }));
    const episode = episodeOf(lines, { id, series, name, sources });
    if (state) for (const each of episode.rows) each.state = state;
    return { is: 'episode', episode, files: [] };
  });
  return textFile(fileName, await buffer(writeBackup(items)));
}

export async function fillLibrary(page, episodes) {
  await choose(page, await backupOf(episodes));
  await page
    .getByRole('status')
    .filter({ hasText: /episodes? added/ })
    .getByLabel('Dismiss')
    .click();
}

/** Starts a review round of the library's pairs, and opens its first task. */
export async function startReviewing(page, kind = /^Adequacy/) {
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await button(page, 'New round').click();
  await page.getByRole('radio', { name: kind }).check();
  await button(page, 'Create the round').click();
  await button(page, 'Answer myself').first().click();
  await page.getByText('No. 1').waitFor();
}

/** Holds the tables in a transaction, as a slow disk would, until the returned function is called. */
export async function stallWrites(page) {
  await page.evaluate(async () => {
    const database = await new Promise(
      (resolve) => (indexedDB.open('awase').onsuccess = ({ target }) => resolve(target.result)),
    );
    const store = database.transaction('rows', 'readwrite').objectStore('rows');
    window.isStalled = true;
    const spin = () => (window.isStalled ? (store.count().onsuccess = spin) : database.close());
    spin();
  });
  return () => page.evaluate(() => (window.isStalled = false));
}
