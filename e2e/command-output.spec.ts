// What the command leaves behind when a disk fills, a source is bad or it is stopped.
import { expect, test } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, watch, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { madeUpLines, srtOf } from '../scripts/samples/subtitles';
import { longPairs } from '../src/corpus/build/testing';
import { subtitleFiles } from './workbench';

const BIN = resolve('dist/cli/awase.js');
const CORPUS = 'corpus --keep meaning --out out';

const at = (name) => test.info().outputPath(name);
const tsv = (count) =>
  longPairs(count)
    .map((pair) => `${pair.join('\t')}\n`)
    .join('');
const contents = (folder = 'out') =>
  Object.fromEntries(readdirSync(at(folder)).map((name) => [name, readFileSync(at(`${folder}/${name}`), 'utf8')]));

/** `blocks` of 512 bytes are the most that a file may grow to. */
const awase = (line, blocks = 'unlimited') =>
  spawnSync('sh', ['-c', `ulimit -f ${blocks}; exec "$0" "$1" ${line}`, process.execPath, BIN], {
    cwd: at(''),
    encoding: 'utf8',
  });

test.skip(process.platform === 'win32', 'They need ulimit and signals.');
test.beforeEach(() => writeFileSync(at('a.tsv'), tsv(80)));

test('output that is cut short by a full disk is a failure', () => {
  mkdirSync(at('subtitles'));
  for (const { name, buffer } of subtitleFiles()) writeFileSync(at(`subtitles/${name}`), buffer);
  for (const line of ['align subtitles --all --format jsonl', 'lexicon a.tsv --links'])
    expect(awase(`${line} > printed`, 1)).toMatchObject({ status: 1, stderr: expect.stringContaining('no room') });
});

test('a full disk is called one, and costs no file that was there', () => {
  cpSync('e2e/fixtures/version-1/library.awase', at('out/library.awase'));
  writeFileSync(at('out/pairs.jsonl'), 'old');
  const before = contents();
  for (const line of [
    'realign out/library.awase --out out/library.awase',
    'lexicon a.tsv --links --out out/pairs.jsonl',
  ])
    expect(awase(line, 1)).toMatchObject({ status: 1, stderr: expect.stringMatching(/^\S+: The disk is full/) });
  expect(contents()).toEqual(before);
});

test('Ctrl+C leaves the file that was being replaced, and nothing else', async () => {
  for (const folder of ['subtitles', 'out']) mkdirSync(at(folder));
  for (let number = 10; number < 50; number++)
    for (const [side, lines] of madeUpLines(number).entries())
      writeFileSync(at(`subtitles/${number}.${side ? 'ja' : 'zh'}.srt`), srtOf(lines));
  writeFileSync(at('out/pairs.tsv'), 'old');
  const command = spawn(process.execPath, [BIN, ...'align subtitles --jobs 1 --out out/pairs.tsv'.split(' ')], {
    cwd: at(''),
  });
  const watcher = watch(at('out'), () => {
    watcher.close();
    command.kill('SIGINT');
  });
  expect(await once(command, 'close')).toEqual([130, null]);
  expect(contents()).toEqual({ 'pairs.tsv': 'old' });
});

test('a build does not write over its source through a link', () => {
  cpSync(at('a.tsv'), at('data/train.tsv'));
  symlinkSync('data', at('folder'));
  symlinkSync('data/train.tsv', at('file.tsv'));
  for (const line of ['data/train.tsv --out folder', 'folder --out data', 'file.tsv --out data'])
    expect(awase(`corpus ${line}`)).toMatchObject({ status: 1, stderr: expect.stringContaining('its own source') });
  expect(contents('data')).toEqual({ 'train.tsv': tsv(80) });
});

test('a table that is refused halfway gives none of its rows, and costs no build that it was in', () => {
  writeFileSync(at('b.tsv'), tsv(9000));
  awase(`${CORPUS} a.tsv b.tsv`);
  const good = contents();
  writeFileSync(at('b.tsv'), tsv(9000) + 'x'.repeat(1.5e6));
  for (const sources of ['b.tsv', 'a.tsv b.tsv']) {
    expect(awase(`${CORPUS} ${sources}`)).toMatchObject({ status: 1, stderr: expect.stringMatching(/^b\.tsv: /) });
    expect(contents()).toEqual(good);
  }
  expect(awase(`${CORPUS}2 a.tsv b.tsv`).stderr).toContain('\n80 pairs read');
});

test('a build removes what the last manifest lists, and nothing else', () => {
  awase(`${CORPUS} a.tsv --format moses --documents`);
  for (const name of ['out/train.bpe', 'out/README.md', 'mine']) writeFileSync(at(name), 'mine');
  const manifest = JSON.parse(contents()['manifest.json']);
  manifest.files.push({ name: '../mine', bytes: 4, sha256: '' });
  writeFileSync(at('out/manifest.json'), JSON.stringify(manifest));
  awase(`${CORPUS} a.tsv --seed 2`);
  expect(Object.keys(contents())).toEqual([
    'README.awase.md',
    'README.md',
    'dev.tsv',
    'manifest.json',
    'removed.tsv',
    'test.tsv',
    'train.bpe',
    'train.tsv',
  ]);
  expect([contents()['README.md'], existsSync(at('mine'))]).toEqual(['mine', true]);
});

test('a full disk leaves no frozen file, and an empty one is no obstacle', () => {
  writeFileSync(at('a.tsv'), tsv(400));
  // Room for each file of the build, but not for the two sets in one.
  expect(awase(`${CORPUS} a.tsv --size 190 --freeze sets.json`, 64)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no room'),
  });
  expect([readdirSync(at('')), contents()]).toEqual([['a.tsv', 'out'], {}]);
  writeFileSync(at('sets.json'), '');
  expect(awase(`${CORPUS} a.tsv --freeze sets.json`).status).toBe(0);
  expect(JSON.parse(readFileSync(at('sets.json'), 'utf8')).test).toHaveLength(50);
});

for (const signal of ['SIGHUP', 'SIGKILL']) {
  test(`what a build was writing at ${signal} does not stay`, async () => {
    writeFileSync(at('large.tsv'), tsv(20_000));
    mkdirSync(at('out'));
    const command = spawn(process.execPath, [BIN, ...`${CORPUS} large.tsv --tokens word`.split(' ')], { cwd: at('') });
    const watcher = watch(at('out'), (_, name) => name.startsWith('.building') && command.kill(signal));
    await once(command, 'close');
    watcher.close();
    expect(readdirSync(at('out'))).toHaveLength(signal === 'SIGKILL' ? 1 : 0);
    awase(`${CORPUS} a.tsv`);
    expect(Object.keys(contents())).toEqual([
      'README.md',
      'dev.tsv',
      'manifest.json',
      'removed.tsv',
      'test.tsv',
      'train.tsv',
    ]);
  });
}

test('a manifest builds the same files again, and a stand-off release gives them back', () => {
  const options = "--seed 3 --replace 'zh:甲=>一' --drop 乙 --about a:group=Us";
  expect(awase(`${CORPUS} a.tsv ${options}`).stderr).toMatch(
    /Rule 甲: 8 changed, 0 removed.*\nRule 乙: 0 changed, 8 removed/,
  );
  expect(awase('corpus a.tsv --from out/manifest.json --out again').stderr).toContain('Every file has the checksum');
  expect(contents('again')).toEqual(contents());

  awase('corpus a.tsv --from out/manifest.json --stand-off --out release');
  expect(awase('corpus again/README.md --from release/manifest.json --out text')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^a\.tsv: /),
  });
  expect(awase('corpus a.tsv --from release/manifest.json --out text').status).toBe(0);
  expect(contents('text')['train.tsv']).toBe(contents()['train.tsv']);
});

test('a stand-off release gives its text in any form, and has no frozen text beside it', () => {
  const release = 'corpus a.tsv --keep meaning --stand-off --out release';
  expect(awase(`${release} --freeze release/sets.json`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('must not be in a release'),
  });
  expect(existsSync(at('release'))).toBe(false);
  awase(`${release} --freeze sets.json`);
  awase(`${CORPUS} a.tsv --format jsonl`);
  expect(awase('corpus a.tsv --from release/manifest.json --format jsonl --out text').status).toBe(0);
  expect(contents('text')['train.jsonl']).toBe(contents()['train.jsonl']);
  awase('corpus a.tsv --from release/manifest.json --seed 2 --out other');
  expect(Object.keys(contents('other'))).toContain('train.tsv');
});

test('the frozen sets and the stand-off release that 0.2.0 wrote still give their text', () => {
  cpSync('e2e/fixtures/version-2', at(''), { recursive: true });
  const sets = JSON.parse(readFileSync(at('sets.json'), 'utf8'));
  const [dev, tested] = [sets.dev, sets.test].map((pairs) =>
    pairs.map(({ texts }) => `${texts.join('\t')}\n`).join(''),
  );

  expect(awase('corpus subtitles.tgz --from release/manifest.json --out text').stderr).toContain(
    'Every file has the checksum',
  );
  expect(awase("corpus subtitles.tgz --replace 'ja:の=>ノ' --freeze sets.json --out out").status).toBe(0);
  expect(contents()).toMatchObject({ 'dev.tsv': dev, 'test.tsv': tested, 'train.tsv': contents('text')['train.tsv'] });
});
