import { buffer } from 'node:stream/consumers';
import { writeBackup } from '../src/formats/backup';
import { episodeOf } from '../src/model/testing';
import { downloaded, expect, expectAccessible, test, textFile } from './harness';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const figure = (page, name) => page.getByRole('group', { name, exact: true }).first();

async function restore(page, file) {
  await page.getByRole('link', { name: 'Team' }).click();
  await page.getByLabel('Restore or merge a file').setInputFiles(file);
  await page.getByText(/episodes? added/).waitFor();
}

async function fillLibrary(page, lines) {
  const items = (async function* () {
    yield { is: 'episode', episode: episodeOf(lines), files: [] };
  })();
  await restore(page, {
    name: 'library.awase',
    mimeType: 'application/gzip',
    buffer: await buffer(writeBackup(items)),
  });
}

async function startRound(page, kind, fields = {}) {
  await page.getByRole('link', { name: 'Review' }).click();
  await button(page, 'New round').click();
  await page.getByRole('radio', { name: kind }).check();
  for (const [label, value] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true })[typeof value === 'string' ? 'fill' : 'setInputFiles'](value);
  }
  await expectAccessible(page);
  await button(page, 'Create the round').click();
  await figure(page, 'Complete').waitFor();
}

async function roundFile(page) {
  await button(page, 'Send to reviewers').click();
  const file = await downloaded(page, () => button(page, 'Export the round file').click());
  await page.keyboard.press('Escape');
  return file;
}

/** Calls `answer` with the text of each task in turn. */
async function answerAll(page, count, answer) {
  for (let done = 0; done < count; done++) {
    await page.getByText(`${done} of ${count} answered`).waitFor();
    await page.getByText(`No. ${done + 1}`).waitFor();
    if (!done) await expectAccessible(page);
    await answer(await page.getByRole('main').innerText());
  }
  await page.getByText('You have answered everything.').waitFor();
}

async function openRound(page, file) {
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await page.getByLabel('Open a round file').setInputFiles(file);
}

/** A reviewer's whole part: from the round file to the file of answers. */
async function review(page, name, file, count, answer) {
  await openRound(page, file);
  await button(page, 'Answer').click();
  await answerAll(page, count, answer);
  await page.getByLabel('Your name').fill(name);
  return downloaded(page, () => button(page, 'Export my answers').click());
}

async function importAnswers(page, files, fresh) {
  await page.getByLabel('Import answers').setInputFiles(files);
  await page.getByText(`Imported ${fresh} new answer`).waitFor();
}

async function exportedCorpus(page, { tags = false } = {}) {
  await page.getByRole('link', { name: 'Library' }).click();
  await page
    .getByRole('button', { name: /^Export/ })
    .first()
    .click();
  if (tags) await page.getByRole('checkbox', { name: /equivalent/ }).check();
  const { buffer: tsv } = await downloaded(page, () => button(page, 'Download TSV').click());
  return tsv.toString();
}

test('adequacy review: two reviewers grade the corpus, and the round survives a backup', async ({
  page,
  colleague,
}) => {
  await fillLibrary(page, ['早上好 = おはよう', '明天见 = また明日', '+1+1 = 二です']);
  await startRound(page, /^Adequacy/);
  const file = await roundFile(page);
  const [ann, bo] = [await colleague(), await colleague()];
  const anns = await review(ann, 'Ann', file, 3, () => ann.keyboard.press('5'));

  await openRound(bo, file);
  await button(bo, 'Answer').click();
  await bo.getByText('No. 1').waitFor();
  await bo.keyboard.press('1');
  await bo.keyboard.press('ArrowLeft');
  await expect(bo.getByRole('button', { pressed: true })).toContainText('Hardly any');
  await bo.keyboard.press('3');
  await bo.getByText('Saved').waitFor();
  await bo.reload();
  await bo.getByText('No. 2').waitFor();
  await bo.keyboard.type('34');
  await bo.getByLabel('Your name').fill('Bo');
  const bos = await downloaded(bo, () => button(bo, 'Export my answers').click());

  await importAnswers(page, [anns, bos], 6);
  await importAnswers(page, bos, 0);
  await expect(figure(page, 'Mean')).toContainText('4.17');
  await expect(page.getByRole('heading', { name: 'Disputed (2)' })).toBeVisible();
  await button(page, 'Round settings').click();
  await page.getByRole('dialog').getByLabel('Bo').fill('Students');
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: /^Students/ })).toContainText('3.33');
  await expectAccessible(page);

  await button(page, 'Export a table').click();
  const table = (await downloaded(page, () => button(page, 'All answers').click())).buffer.toString();
  expect(table).toMatch(/明天见,また明日,,adequacy,.*,5,[34]/);
  expect(table).not.toContain(',+1+1');
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Team' }).click();
  const backup = await downloaded(page, () => button(page, 'Back up everything').click());
  const successor = await colleague();
  await restore(successor, backup);
  await successor.getByRole('link', { name: 'Review' }).click();
  await successor.getByRole('link', { name: 'Adequacy' }).click();
  await expect(figure(successor, 'Mean')).toContainText('4.17');
  expect(await exportedCorpus(successor)).toContain('明天见\tまた明日');
});

test('adequacy review of systems: they stay unnamed, and get BLEU and chrF', async ({ page, colleague }) => {
  await startRound(page, /^Translation systems/, {
    'Test set': textFile('test.tsv', '大家早上好\tみんなおはよう\n我们明天见\tまた明日会おう\n'),
    'Systems’ outputs': [
      textFile('large.txt', 'みんなおはよう\nまた明日会おう\n'),
      textFile('small.txt', 'みなさん早いです\n明日見るです\n'),
    ],
  });
  const file = await roundFile(page);
  expect(file.buffer.toString()).not.toMatch(/large|small/);
  const ann = await colleague();
  const answers = await review(ann, 'Ann', file, 4, (task) => ann.keyboard.press(task.includes('です') ? '2' : '5'));
  await importAnswers(page, answers, 4);
  await expect(page.getByRole('row', { name: /^large/ })).toContainText(/5\.00.*100\.0\s*100\.0$/);
  await expect(page.getByRole('row', { name: /^small/ })).toContainText('2.00');
});

test('content equivalence review: marks give rates, and both versions are exported', async ({ page, colleague }) => {
  await fillLibrary(page, ['老师 明天见 = また明日', '早上好 = おはよう']);
  await startRound(page, /^Content equivalence/);
  const ann = await colleague();
  const answers = await review(ann, 'Ann', await roundFile(page), 2, async (task) => {
    if (task.includes('老师')) {
      for (const key of ['Space', 'ArrowDown', 'ArrowDown', 'Home']) await ann.keyboard.press(key);
      await ann.keyboard.insertText('先生 ');
    }
    await ann.keyboard.press('Enter');
  });
  await importAnswers(page, answers, 2);
  await expect(figure(page, 'Pairs with an omission')).toContainText('50.0%');
  await expect(figure(page, 'Characters omitted')).toContainText('25.0%');
  await button(page, 'Apply 1 accepted').click();
  await button(page, 'Undo 1 applied').waitFor();
  const corpus = await exportedCorpus(page, { tags: true });
  const tags = ['また明日', '先生 また明日'].map(
    (text) => corpus.match(new RegExp(`(<.+>) 老师 明天见\t${text}\n`))[1],
  );
  expect(tags[0]).not.toBe(tags[1]);
});

test('three-step cleaning review: a verified edit reaches the corpus, and can be undone', async ({
  page,
  colleague,
}) => {
  await fillLibrary(page, ['明天见 = また明日だです', '三点集合 = 3時に集合するです', '早上好 = おはよう']);
  await startRound(page, /^Three-step cleaning/, { Judges: '2', Editors: '1', Verifiers: '1' });
  const [ann, bo] = [await colleague(), await colleague()];
  const judge = (who) => (task) => {
    expect(task).not.toMatch(/明天见|三点|早上好/);
    return who.keyboard.press(task.includes('です') ? '2' : '1');
  };
  await importAnswers(page, await review(ann, 'Ann', await roundFile(page), 3, judge(ann)), 3);
  await button(page, 'Answer myself').click();
  await answerAll(page, 3, judge(page));
  await page.getByRole('link', { name: 'See the results' }).click();
  await expect(page.getByRole('row', { name: /^Sentences/ })).toHaveText('Sentences201');

  const edits = await review(ann, 'Ann', await roundFile(page), 2, async (task) => {
    await ann.getByLabel('Your edit').fill(task.includes('3時') ? '集合しますからね' : 'また明日ね');
    if (task.includes('3時')) await expect(ann.getByText('Leaves out 3')).toBeVisible();
    await ann.keyboard.press('Enter');
  });
  await importAnswers(page, edits, 2);

  const verifications = await roundFile(page);
  await openRound(ann, verifications);
  await expect(ann.getByRole('region', { name: /^Step/ })).toHaveText([/Fluency/, /Editing/]);
  const votes = await review(bo, 'Bo', verifications, 2, () => bo.getByRole('button', { name: /ね/ }).click());
  await importAnswers(page, votes, 2);
  await button(page, 'Apply 1 accepted').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Leaves out 3' })).toContainText('Ann · better for 1 of 1');
  await button(page, 'Undo 1 applied').waitFor();
  await expectAccessible(page);

  const round = page.url();
  expect(await exportedCorpus(page)).toMatch(/明天见\tまた明日ね\n.*\t3時に集合するです/s);
  await page.goto(round);
  await button(page, 'Undo 1 applied').click();
  await button(page, 'Apply 1 accepted').waitFor();
  expect(await exportedCorpus(page)).toContain('明天见\tまた明日だです');
});
