import { strFromU8, unzipSync } from 'fflate';
import { buffer } from 'node:stream/consumers';
import { writeBackup } from '../src/formats/backup';
import { episodeOf } from '../src/model/testing';
import { downloaded, expect, expectAccessible, test, textFile } from './harness';
import { button } from './workbench';

const figure = (page, name) => page.getByRole('group', { name, exact: true }).first();

/** Only pairs as long as these can be drawn into the development and test sets. */
const LONG = Array.from({ length: 13 }, (_, at) => `我们明天在第${at}号车站见面 = 明日は${at}番の駅で会おうね`);

async function restore(page, file) {
  await page.getByRole('link', { name: 'Team' }).click();
  await page.getByLabel('Restore or merge a file').setInputFiles(file);
  await page.getByText(/episodes? added/).waitFor();
}

async function successorOf(page, colleague) {
  await page.getByRole('link', { name: 'Team' }).click();
  const successor = await colleague();
  await restore(successor, await downloaded(page, () => button(page, 'Back up everything').click()));
  await successor.getByRole('link', { name: 'Review', exact: true }).click();
  return successor;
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
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await button(page, 'New round').click();
  await page.getByRole('radio', { name: kind }).check();
  for (const [label, value] of [fields].flat().flatMap(Object.entries)) {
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
    await answer(await page.getByRole('group', { name: 'Task' }).innerText());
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

async function builtCorpus(page, { tags = false } = {}) {
  await page.getByRole('link', { name: 'Corpus', exact: true }).click();
  await page.getByRole('link', { name: 'Build', exact: true }).click();
  if (tags) await page.getByRole('checkbox', { name: /domain tag/ }).check();
  const zip = await downloaded(page, () => button(page, 'Build and download').click());
  const files = unzipSync(zip.buffer);
  const [train, dev, tested] = ['train', 'dev', 'test'].map((set) => strFromU8(files[`${set}.tsv`]).trim().split('\n'));
  return { zip, train, held: { dev, test: tested } };
}

const targetOf = (line) => line.split('\t')[1];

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

  const successor = await successorOf(page, colleague);
  await successor.getByRole('link', { name: 'Adequacy' }).click();
  await expect(figure(successor, 'Mean')).toContainText('4.17');
  expect((await builtCorpus(successor)).train).toContain('明天见\tまた明日');
});

test('adequacy review of systems: they stay unnamed, and get BLEU and chrF', async ({ page, colleague }) => {
  await fillLibrary(page, ['早上好 = おはよう', '明天见 = また明日', '再见 = さようなら', ...LONG]);
  const { zip, held } = await builtCorpus(page);
  const references = held.test.map(targetOf).join('\n');
  await startRound(page, /^Translation systems/, [
    { 'Choose the test set': zip, 'Choose the outputs': textFile('hyp.txt', references), 'Name of system 1': 'large' },
    {
      'Choose the outputs': textFile('hyp.txt', references.replaceAll('おうね', 'うです')),
      'Name of system 2': 'small',
    },
  ]);
  const file = await roundFile(page);
  expect(file.buffer.toString()).not.toMatch(/large|small/);
  for (const [name, grade] of [
    ['Ann', '2'],
    ['Bo', '3'],
  ]) {
    const who = await colleague();
    const grading = (task) => who.keyboard.press(task.includes('です') ? grade : '5');
    await importAnswers(page, await review(who, name, file, 4, grading), 4);
    await expect(page.getByRole('row', { name: new RegExp(`^${name}`) })).toBeVisible();
  }
  await expect(page.getByRole('row', { name: /^large/ })).toContainText(/5\.00.*100\.0\s*100\.0$/);
  await expect(page.getByRole('row', { name: /^small/ })).toContainText('2.50');
});

test('content equivalence review: marks give rates, and both versions are exported', async ({ page, colleague }) => {
  await fillLibrary(page, ['老师 明天见 = また明日', '早上好 = おはよう']);
  await startRound(page, /^Content equivalence/);
  const [file, ann, bo] = [await roundFile(page), await colleague(), await colleague()];
  const anns = await review(ann, 'Ann', file, 2, async (task) => {
    if (task.includes('老师')) {
      for (const key of ['Space', 'ArrowDown', 'ArrowDown', 'Home']) await ann.keyboard.press(key);
      await ann.keyboard.insertText('先生 ');
    }
    await ann.keyboard.press('Enter');
  });
  await importAnswers(page, [anns, await review(bo, 'Bo', file, 2, () => bo.keyboard.press('Enter'))], 4);
  await expect(figure(page, 'Pairs with an omission')).toContainText('25.0%');
  await expect(figure(page, 'Characters omitted')).toContainText('12.5%');
  await button(page, 'Apply 1 accepted').click();
  await button(page, 'Undo 1 applied').waitFor();
  expect((await builtCorpus(page, { tags: true })).train).toEqual([
    '<subtitle> 老师 明天见\tまた明日',
    '<equivalent> 老师 明天见\t先生 また明日',
    '<subtitle> 早上好\tおはよう',
  ]);
});

test('three-step cleaning review: a verified edit reaches training alone, and is undone from a backup', async ({
  page,
  colleague,
}) => {
  await fillLibrary(page, ['明天见 = また明日だです', '三点集合 = 3時に集合するです', '早上好 = おはよう', ...LONG]);
  const before = await builtCorpus(page);
  await startRound(page, /^Three-step cleaning/, { Judges: '2', Editors: '1', Verifiers: '1' });
  const [ann, bo] = [await colleague(), await colleague()];
  const held = Object.values(before.held).flat().map(targetOf);
  expect(held).toHaveLength(4);
  const judge = (who) => (task) => {
    for (const hidden of ['明天', '三点', '早上好', ...held]) expect(task).not.toContain(hidden);
    return who.keyboard.press(task.includes('です') ? '2' : '1');
  };
  await importAnswers(page, await review(ann, 'Ann', await roundFile(page), 12, judge(ann)), 12);
  await button(page, 'Answer myself').click();
  await answerAll(page, 12, judge(page));
  await page.getByRole('link', { name: 'See the results' }).click();
  await expect(page.getByRole('row', { name: /^Sentences/ })).toHaveText('Sentences2010');

  const edits = await review(ann, 'Ann', await roundFile(page), 2, async (task) => {
    await ann.getByLabel('Your edit').fill(task.includes('3時') ? '集合しますからね' : 'また明日ね');
    if (task.includes('3時')) await expect(ann.getByText('Leaves out 3')).toBeVisible();
    // What was typed is still there after Skip and a reload.
    const typed = await ann.getByLabel('Your edit').inputValue();
    await ann.keyboard.press('PageDown');
    await ann.getByText('Saved', { exact: true }).waitFor();
    await ann.reload();
    await expect(ann.getByLabel('Your edit')).toHaveValue(typed);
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
  await page.getByRole('link', { name: 'Open in the editor' }).click();
  await expect(page.locator('[role=row][aria-selected=true]')).toContainText('三点集合');
  await page.goBack();

  const after = await builtCorpus(page);
  expect(after.train).toEqual(before.train.with(0, '明天见\tまた明日ね'));
  expect(after.held).toEqual(before.held);
  await page.getByRole('link', { name: 'Sets', exact: true }).click();
  await expect(page.getByText(/^Frozen/)).toBeVisible();

  const successor = await successorOf(page, colleague);
  await successor.getByRole('link', { name: 'Three-step cleaning' }).click();
  await button(successor, 'Undo 1 applied').click();
  await button(successor, 'Apply 1 accepted').waitFor();
  expect((await builtCorpus(successor)).train).toEqual(before.train);
});

test('dictionary review: entries are graded beside their sentences, and Unsure counts a half', async ({
  page,
  colleague,
}) => {
  const [subjects, verbs] = [
    [
      ['猫', '猫'],
      ['老师', '先生'],
      ['妹妹', '妹'],
    ],
    [
      ['游泳', '水泳'],
      ['料理', '料理'],
      ['散步', '散歩'],
    ],
  ];
  await fillLibrary(
    page,
    subjects.flatMap((who) => verbs.map((does) => `${who[0]} ${does[0]} = ${who[1]}の${does[1]}`)),
  );
  await page.getByRole('link', { name: 'Dictionary' }).click();
  await button(page, 'Build the dictionary').click();
  await page.getByRole('button', { name: /^Grade/ }).click();
  await figure(page, 'Complete').waitFor();
  const [file, ann] = [await roundFile(page), await colleague()];
  const count = Object.keys(JSON.parse(file.buffer).sheets[0].tasks).length;
  const [unsure, wrong, accurate] = '231';
  const grades = [unsure, wrong];
  const answers = await review(ann, 'Ann', file, count, async () => {
    await expect(ann.locator('mark')).toHaveCount(6);
    await ann.keyboard.press(grades.pop() ?? accurate);
  });
  await importAnswers(page, answers, count);
  await expect(figure(page, 'Accuracy')).toContainText(`${((100 * (count - 1.5)) / count).toFixed(1)}%`);
});
