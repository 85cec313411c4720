import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seeded, shuffled } from '../base/random';
import { KANA } from '../languages/han';
import { MADE_UP, madeUpPairs } from '../learning/testing';
import { alignCommand } from './align';
import { build } from './build';
import { realignCommand } from './realign';
import { note, print } from './terminal';

vi.mock('./terminal', async (original) => ({
  ...(await original()),
  print: vi.fn(),
  note: vi.fn(),
  refuseFile: vi.fn(),
}));

test("a backup's pairs stand in the columns that were asked for", async () => {
  await alignCommand.parseAsync(['e2e/fixtures/version-1/library.awase', '--languages', 'ja,zh'], { from: 'user' });
  const [first] = print.mock.calls[0][0].split('\n');
  expect(first.split('\t').map((text) => KANA.test(text))).toEqual([true, false]);
});

function shuffledTexts() {
  const folder = mkdtempSync(join(tmpdir(), 'awase-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const at = (name) => join(folder, name);
  const write = (name, lines) => (writeFileSync(at(name), lines.join('\n')), at(name));
  const pairs = madeUpPairs(30, 1);
  const sides = [pairs, shuffled(pairs, seeded(1))];
  const texts = MADE_UP.map((code, side) =>
    write(
      `news.${code}.txt`,
      sides[side].map((pair) => pair[side]),
    ),
  );
  const known = write(
    'known.tsv',
    [MADE_UP, ...madeUpPairs(400, 2)].map((row) => row.join('\t')),
  );
  print.mockClear();
  return { at, texts, known, lines: pairs.map((pair) => pair.join('\t')) };
}

const printed = () => print.mock.calls[0][0].trim().split('\n');

test('--learn-from finds, among shuffled sentences, pairs that nothing else shows', async () => {
  const { texts, known, lines } = shuffledTexts();
  await alignCommand.parseAsync([...texts, '--languages', `${MADE_UP}`, '--learn-from', known], { from: 'user' });
  expect(printed()).toEqual(lines);
  expect(note).toHaveBeenCalledWith('Learned from 400 pairs.');
});

test('a library keeps what it learned from, so re-aligning finds the same pairs', async () => {
  const { at, texts, known, lines } = shuffledTexts();
  const options = ['--languages', `${MADE_UP}`, '--learn-from', known, '--out', at('a.awase')];
  await alignCommand.parseAsync([...texts, ...options], { from: 'user' });
  await realignCommand.parseAsync([at('a.awase'), '--out', at('b.awase')], { from: 'user' });
  await alignCommand.parseAsync([at('b.awase'), '--languages', `${MADE_UP}`], { from: 'user' });
  expect(printed()).toEqual(lines);
});

test('a library that is given pairs later keeps them, and passes them on', async () => {
  const { at, texts, known, lines } = shuffledTexts();
  const run = (...args) => alignCommand.parseAsync([...args, '--languages', `${MADE_UP}`], { from: 'user' });
  await run(...texts, '--out', at('a.awase'));
  await run(at('a.awase'), '--learn-from', known, '--out', at('b.awase'));
  await run(...texts, '--learn-from', at('b.awase'));
  expect(printed()).toEqual(lines);
});

test('nothing is written if what should be learned from is missing', async () => {
  const { at, texts } = shuffledTexts();
  const options = ['--learn-from', at('typo.tsv'), '--out', at('a.awase')];
  await expect(alignCommand.parseAsync([...texts, ...options], { from: 'user' })).rejects.toThrow('nothing to learn');
  expect(existsSync(at('a.awase'))).toBe(false);
});

test('a manifest asks for what its build learned from, and a build never replaces that', async () => {
  const { at, texts, known } = shuffledTexts();
  const request = { languages: MADE_UP, jobs: 1, chosen: {} };
  await build(texts, { ...request, out: at('one'), learnFrom: [known] });
  const again = { ...request, out: at('two'), from: at('one/manifest.json') };
  await expect(build(texts, again)).rejects.toThrow('Learned from 400 pairs, which this build lacks');
  await build(texts, { ...again, learnFrom: [known] });
  expect(note).toHaveBeenLastCalledWith('Every file has the checksum that the manifest gives.');
  const before = readFileSync(at('one/manifest.json'), 'utf8');
  await expect(build(texts, { ...request, out: at('one'), learnFrom: [at('one')] })).rejects.toThrow('its own input');
  expect(readFileSync(at('one/manifest.json'), 'utf8')).toBe(before);
});
