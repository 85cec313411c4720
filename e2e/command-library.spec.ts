// One crawl, aligned once: `align --out`, and what is done with the library that it writes.
import { unpackTar } from 'modern-tar';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { madeUpLines, srtOf } from '../scripts/samples/subtitles';
import { readBackup, writeBackup } from '../src/formats/backup';
import { expect, test } from './harness';

const BIN = resolve('dist/cli/awase.js');
const RELEASED = 'e2e/fixtures/version-1/library.awase';

const at = (name) => test.info().outputPath(name);
const read = (name) => readFileSync(at(name), 'latin1');
const awase = (line) => spawnSync(process.execPath, [BIN, ...line.split(' ')], { cwd: at(''), encoding: 'utf8' });

function addEpisode(number, codes = ['zh', 'ja'], series = 'Bakery', folder = 'crawl') {
  mkdirSync(at(folder), { recursive: true });
  const tracks = madeUpLines(number, 30);
  for (const code of codes)
    writeFileSync(at(`${folder}/${series} - ${number}.${code}.srt`), srtOf(tracks[code === 'zh' ? 0 : 1]));
}

async function itemsIn(name) {
  const items = [];
  for await (const item of readBackup(new Blob([readFileSync(at(name))]))) items.push(item);
  return items;
}

test('a library that the command wrote gives the files’ corpus, and opens in the app', async ({ page }) => {
  for (const number of [10, 11]) addEpisode(number);
  expect(awase('align crawl --out new/library.awase')).toMatchObject({ status: 0, stdout: '' });
  const [fromFiles, fromLibrary] = ['crawl', 'new/library.awase'].map((path, out) => {
    awase(`corpus ${path} --out ${out} --all --keep all --min-score 0 --format jsonl`);
    return readdirSync(at(`${out}`)).map((name) => [name, read(`${out}/${name}`)]);
  });
  expect(fromLibrary).toEqual(fromFiles);
  expect(read('1/train.jsonl')).toContain('Bakery');

  await page.getByLabel('Choose files').setInputFiles(at('new/library.awase'));
  await expect(page.getByText('2 episodes added')).toBeVisible();
});

for (const [kept, library] of Object.entries({
  edits: RELEASED,
  rounds: 'e2e/fixtures/0.2.0/rounds.awase',
  settings: 'e2e/fixtures/0.2.0/settings.awase',
  'frozen sets': 'e2e/fixtures/0.2.0/frozen-series.awase',
}))
  test(`new files join a library, which keeps its ${kept}, and only once`, async () => {
    addEpisode(10);
    cpSync(library, at('crawl/library.awase'));
    const before = await itemsIn('crawl/library.awase');
    expect(awase('align crawl --out crawl/library.awase').stderr).toContain('with 1 new episode');
    const [settings, ...after] = await itemsIn('crawl/library.awase');
    const valuesOf = ({ settings }) => Object.fromEntries(settings.map(({ key, value }) => [key, value]));
    expect(valuesOf(settings)).toMatchObject(valuesOf(before[0]));
    expect(after).toEqual(expect.arrayContaining(before.slice(1)));
    expect(after).toHaveLength(before.length);

    const bytes = read('crawl/library.awase');
    expect(awase('align crawl --out crawl/library.awase --languages ja,zh')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('Nothing is new'),
    });
    expect(read('crawl/library.awase')).toBe(bytes);
  });

test('a file that has changed since it joined a library is named', () => {
  for (const number of [10, 11]) addEpisode(number);
  awase('align crawl --out library.awase');
  const changed = 'crawl/Bakery - 10.ja.srt';
  writeFileSync(at(changed), '\n', { flag: 'a' });
  for (const line of ['align crawl --out library.awase', 'align crawl library.awase'])
    expect(awase(line).stderr.match(/^.*(?=: It has changed)/gm)).toEqual([changed]);
});

test('a library that cannot be read is not written over', () => {
  addEpisode(10);
  const cut = readFileSync(RELEASED).subarray(0, 2000);
  writeFileSync(at('cut.awase'), cut);
  expect(awase('align crawl --out cut.awase')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^cut\.awase/),
  });
  expect(readFileSync(at('cut.awase'))).toEqual(cut);
});

test('pairs and dictionaries never take a library’s place', () => {
  addEpisode(10);
  cpSync(RELEASED, at('library.bak'));
  for (const command of ['lexicon crawl', 'align crawl --format tsv'])
    expect(awase(`${command} --out library.bak`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^library\.bak: It is a library/),
    });
  expect(readFileSync(at('library.bak'))).toEqual(readFileSync(RELEASED));
});

test('an unpacked backup is called one, and its sources are not aligned without its work', async () => {
  addEpisode(10);
  const pairs = awase('align crawl --all').stdout;
  const tar = gunzipSync(readFileSync(RELEASED));
  writeFileSync(at('plain.awase'), tar);
  for (const { header, data } of await unpackTar(tar)) {
    mkdirSync(dirname(at(`crawl/${header.name}`)), { recursive: true });
    writeFileSync(at(`crawl/${header.name}`), data);
  }
  const refusal = /^(?:crawl|plain\.awase)\/awase-backup\.json: It is part of a backup that was unpacked/gm;
  const aligned = awase('align crawl plain.awase --all');
  expect(aligned).toMatchObject({ status: 1, stdout: pairs });
  for (const { stderr } of [aligned, awase('corpus crawl plain.awase --out corpus')]) {
    expect(stderr.match(refusal)).toHaveLength(2);
    expect(stderr.match(/^(?:crawl|plain)/gm)).toHaveLength(2);
  }
});

test('--out holds what would be printed, and may lie among the inputs, but is never one of them', () => {
  addEpisode(10);
  const printed = awase('align crawl --all --format jsonl').stdout;
  for (let run = 0; run < 2; run++)
    expect(awase('align crawl --all --out crawl/pairs.jsonl')).toMatchObject({ status: 0, stdout: '' });
  expect(awase('align absent --out crawl/pairs.jsonl').status).toBe(1);
  expect(readFileSync(at('crawl/pairs.jsonl'), 'utf8')).toBe(printed);
  expect(awase('align crawl --out pairs.xlsx').stderr).toContain('.tsv, .jsonl or .awase');

  expect(awase('lexicon crawl --min-count 1 --out crawl/pairs.jsonl').stderr).toContain('its own input');
  awase('lexicon crawl/pairs.jsonl --min-count 1 --out words.tsv');
  expect(readFileSync(at('words.tsv'), 'utf8')).toMatch(/^(.+\t.+\t\d+\t[\d.]+\n)+$/);
});

test('what needs a decision is named, the rest is counted, and --verbose lists every file', () => {
  addEpisode(10);
  addEpisode(10, ['zh', 'ja'], 'Bakery', 'crawl/copy');
  addEpisode(11, ['ja']);
  for (const number of [20, 21, 22, 23]) addEpisode(number, ['ja'], 'Zoo');
  expect(awase('align crawl --all').stderr.split('\n')).toEqual([
    'crawl/Bakery - 11.ja.srt: It has no partner in the other language.',
    '9 files: 2 aligned, 2 repeating another file, 5 with no partner. --verbose lists them.',
    expect.stringMatching(/pairs from 1 episode/),
    '',
  ]);
  expect(awase('align crawl --verbose').stderr.match(/^crawl\//gm)).toHaveLength(9);
});

test('a backup whose settings give way to another’s is named, in either order', async () => {
  for (const [time, name] of ['old', 'new'].entries()) {
    const settings = [{ key: 'corpus/tag/Bakery', value: name, at: time }];
    writeFileSync(at(`${name}.awase`), await buffer(writeBackup([{ is: 'settings', settings }])));
  }
  for (const paths of ['old.awase new.awase', 'new.awase old.awase'])
    expect(awase(`align ${paths}`).stderr).toMatch(/^old\.awase: Another backup has newer settings.*: tags\.\n$/);
  expect(awase('align new.awase new.awase').stderr).toBe('');
});
