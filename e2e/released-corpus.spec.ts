// A release's settings, frozen sets and manifests give the corpus that it built from them.
import { strFromU8, unzipSync } from 'fflate';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { downloaded, expect, test } from './harness';
import { openStored, readStored, recordsIn, RELEASES, storedFile } from './stored';
import { act, button, choose } from './workbench';

const link = (page, name) => page.getByRole('link', { name, exact: true });

async function built(page) {
  await page.goto('./#/corpus');
  await link(page, 'Build').click();
  const { buffer } = await downloaded(page, () => button(page, 'Build and download').click());
  return Object.fromEntries(Object.entries(unzipSync(buffer)).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

/** Runs `awase corpus` among some files, in a new folder. */
function command(files, ...options) {
  const cwd = mkdtempSync(test.info().outputPath('run'));
  for (const [name, content] of Object.entries(files)) writeFileSync(`${cwd}/${name}`, content);
  const args = [`${process.cwd()}/dist/cli/awase.js`, 'corpus', ...options, '--out', 'out'];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return Object.fromEntries(
    readdirSync(`${cwd}/out`).map((name) => [name, readFileSync(`${cwd}/out/${name}`, 'utf8')]),
  );
}

/** The three sets of a build. Records of JSONL may gain fields. */
const setsIn = (files) =>
  Object.fromEntries(
    Object.entries(files)
      .filter(([name]) => /^(train|dev|test)\./.test(name))
      .map(([name, text]) => [name, name.endsWith('.jsonl') ? recordsIn(text) : text]),
  );

const expectSets = (files, released) => expect(setsIn(files)).toMatchObject(setsIn(released));

const settingsIn = (files) => JSON.parse(files['manifest.json']).settings;

const FROZEN = [
  ['0.1.0', 'frozen-pairs'],
  ['0.1.0', 'frozen-series'],
  ['0.2.0', 'frozen-episodes'],
  ['0.2.0', 'frozen-series'],
];

for (const [release, name] of FROZEN) {
  test(`${release}: ${name} stay, and lead to their rows, when a series is renamed`, async ({ page }) => {
    const { corpus } = await openStored(page, release, name);
    expectSets(await built(page), corpus);

    await page.goto('./#/');
    await act(page, 'Rename', 'Ferry');
    await page.getByRole('textbox', { name: 'Series' }).fill('Fishing boat');
    await page.keyboard.press('Enter');
    await page.getByLabel('Select Fishing boat', { exact: true }).waitFor();
    expectSets(await built(page), corpus);

    await link(page, 'Sets').click();
    const links = page.getByRole('link', { name: /row \d+/ });
    await expect(links).toHaveCount(5);
    const text = await page.getByRole('cell').first().textContent();
    await links.first().click();
    const selected = page.locator('[role=row][aria-selected=true]');
    await expect(selected).toContainText(text);
    await expect(selected).toContainText('Test set');
  });

  test(`${release}: the command keeps ${name}, from a backup and from their file`, () => {
    const { corpus, sets } = readStored(release, name);
    const { subtitles } = readStored('0.2.0', 'release-tsv');
    expectSets(command({ 'a.awase': storedFile(release, `${name}.awase`).buffer }, 'a.awase'), corpus);
    expectSets(
      command({ ...subtitles, 'sets.json': sets }, ...Object.keys(subtitles), '--freeze', 'sets.json'),
      corpus,
    );
  });
}

for (const release of RELEASES) {
  test(`${release}: every setting of a corpus holds, in the database and in a backup`, async ({ page, colleague }) => {
    const { corpus } = await openStored(page, release, 'settings');
    const other = await colleague();
    await choose(other, storedFile(release, 'settings.awase'));
    await other.getByText('6 episodes added').waitFor();
    // A check that came later is on.
    const { checks, ...settings } = settingsIn(corpus);
    for (const each of [page, other]) {
      const files = await built(each);
      expect(settingsIn(files)).toMatchObject({ ...settings, checks: expect.arrayContaining(checks) });
      expect(settingsIn(files).checks).not.toContain('markup');
      expectSets(files, corpus);
    }
  });

  test(`${release}: a manifest builds its corpus again`, () => {
    const { corpus } = readStored(release, 'settings');
    const files = { 'a.awase': storedFile(release, 'settings.awase').buffer, 'manifest.json': corpus['manifest.json'] };
    expectSets(command(files, 'a.awase', '--from', 'manifest.json'), corpus);
  });
}

for (const format of ['tsv', 'jsonl']) {
  test(`0.2.0: a release with no text gets its ${format} back from the subtitles`, () => {
    const { subtitles, release, corpus } = readStored('0.2.0', `release-${format}`);
    expectSets(command({ ...subtitles, ...release }, ...Object.keys(subtitles), '--from', 'manifest.json'), corpus);
  });
}
