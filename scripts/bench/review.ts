// A cleaning round in Chromium, from its drawing to its edits in the corpus. Argument: the number of items.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seeded } from '../../src/base/random';
import type { AnswersFile, RoundFile } from '../../src/review/files/schema';
import type { Answer, QuestionId, Task } from '../../src/review/round/round';
import { restoreLibrary, withApp } from '../browser';
import { ROWS_AN_EPISODE, writeLibraryFile } from '../samples/library';
import { PAINT_PROBE, paintsOf, summaryOf } from './painting';

const items = Number(process.argv[2] ?? 350_000);
const ANSWERS_TIMED = 200;
const folder = mkdtempSync(join(tmpdir(), 'awase-review-'));
const random = seeded(1);

/** About one sentence in eight is edited, and most edits pass. */
const CROWD: [QuestionId, number, (task: Task) => Answer][] = [
  ['fluency', 5, () => Number(random() < 0.45)],
  ['edit', 3, ({ texts }) => (random() < 0.4 ? texts[0] + 'ねよわ'[Math.floor(random() * 3)] : 0)],
  ['verify', 5, ({ texts }) => Number(texts[1].length > texts[0].length === random() < 0.8)],
];

function writeAnswers({ round, name, sheets }: RoundFile, id: string, answer: (task: Task) => Answer): string {
  const answered = sheets.map(({ question, chunk, tasks }) => {
    const answers = Object.entries(tasks).map(([key, task]) => [key, [Date.now(), answer(task)]]);
    return { question, chunk, answers: Object.fromEntries(answers) };
  });
  const reviewer = { id, name: id };
  const file: AnswersFile = { format: 'awase-answers', version: 1, round, name, reviewer, saved: 1, sheets: answered };
  const path = join(folder, `${id}.json`);
  writeFileSync(path, JSON.stringify(file));
  return path;
}

const library = join(folder, 'library.awase');
// Some pairs are repeats, and some are held out.
await writeLibraryFile(library, Math.ceil((items * 1.25 + 4000) / ROWS_AN_EPISODE));

await withApp(async ({ page, url, measure }) => {
  async function time(what: string, work: () => Promise<unknown>): Promise<void> {
    const { seconds, cpuSeconds, megabytes } = await measure(work);
    console.log(`${what}: ${seconds} s, ${cpuSeconds} s of processor time, ${megabytes} MB`);
  }
  const click = (name: string | RegExp) => page.getByRole('button', { name }).first().click();
  const counted = async (): Promise<void> => {
    await page.getByRole('group', { name: 'Complete' }).first().waitFor();
    await page.getByRole('progressbar', { name: 'Counting' }).waitFor({ state: 'detached' });
  };
  await restoreLibrary({ page, url }, library);

  // A round leaves out the sets, which are drawn by score. Whichever screen needs the scores first waits for them.
  await page.goto(`${url}#/corpus/build`);
  await time('score the library', () => page.getByRole('heading', { name: 'Statistics' }).waitFor());

  await page.goto(`${url}#/review`);
  await click('New round');
  await page.getByRole('radio', { name: /^Three-step/ }).check();
  await page.getByLabel('Sample size').fill(String(items));
  await time('draw', () => click('Create the round').then(() => page.waitForURL(/review\/\w+/)));
  const address = page.url();
  await counted();

  for (const [question, people, answer] of CROWD) {
    await click('Send to reviewers');
    let path = '';
    await time(`${question}: export the round file`, async () => {
      const [download] = await Promise.all([page.waitForEvent('download'), click('Export the round file')]);
      path = await download.path();
    });
    await page.keyboard.press('Escape');
    const file = JSON.parse(readFileSync(path, 'utf8'));
    const files = Array.from({ length: people }, (_, at) => writeAnswers(file, `${question}${at}`, answer));
    await time(`${question}: import ${people} answers files`, async () => {
      await page.getByLabel('Import answers').setInputFiles(files);
      await page.getByRole('progressbar', { name: 'Counting' }).waitFor();
    });
    await counted();
  }

  async function timeOpening(when: string): Promise<void> {
    await page.goto('about:blank');
    await time(`open the round${when}`, async () => {
      await page.goto(address);
      await page.getByRole('heading', { name: 'Step 1: Fluency' }).waitFor();
    });
    await time(`tally${when}`, counted);
  }
  await timeOpening('');
  console.log((await page.getByRole('group', { name: 'Complete' }).allInnerTexts()).join(' ').replace(/\s+/g, ' '));
  await time('apply the edits', () => click(/^Apply .* accepted/).then(() => page.getByText(/^Applied/).waitFor()));
  await timeOpening(', every episode changed');

  // A sixth judge has every item still to answer.
  await click('Round settings');
  await page.getByLabel('Judges').fill('6');
  await click('Save');
  await counted();
  await time('open the first task', () => click('Answer myself').then(() => page.getByText('Is this').waitFor()));
  await page.getByText(/^0 of .* answered/).waitFor();

  await page.evaluate(PAINT_PROBE);
  const keys = Array.from({ length: ANSWERS_TIMED }, () => (random() < 0.5 ? '1' : '2'));
  console.table({ 'an answer': summaryOf(await paintsOf(page, keys)) });
  await page.getByText(new RegExp(`^${ANSWERS_TIMED} of .* answered`)).waitFor();
}).finally(() => rmSync(folder, { recursive: true }));
