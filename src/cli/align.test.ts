import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { seeded, shuffled } from '../base/random';
import { KANA } from '../languages/han';
import { MADE_UP, madeUpPairs } from '../learning/testing';
import { alignCommand } from './align';
import { note, print } from './terminal';

vi.mock('./terminal', async (original) => ({ ...(await original()), print: vi.fn(), note: vi.fn() }));

test("a backup's pairs stand in the columns that were asked for", async () => {
  await alignCommand.parseAsync(['e2e/fixtures/version-1/library.awase', '--languages', 'ja,zh'], { from: 'user' });
  const [first] = print.mock.calls[0][0].split('\n');
  expect(first.split('\t').map((text) => KANA.test(text))).toEqual([true, false]);
});

test('--learn-from finds, among shuffled sentences, pairs that nothing else shows', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'awase-'));
  const write = (name, lines) => (writeFileSync(join(folder, name), lines.join('\n')), join(folder, name));
  const pairs = madeUpPairs(30, 1);
  const texts = [
    write(
      'news.is.txt',
      pairs.map(([a]) => a),
    ),
    write(
      'news.uk.txt',
      shuffled(pairs, seeded(1)).map(([, b]) => b),
    ),
  ];
  const known = write(
    'known.tsv',
    [MADE_UP, ...madeUpPairs(400, 2)].map((row) => row.join('\t')),
  );
  print.mockClear();
  await alignCommand.parseAsync([...texts, '--languages', `${MADE_UP}`, '--learn-from', known], { from: 'user' });
  rmSync(folder, { recursive: true });
  expect(print.mock.calls[0][0].trim().split('\n')).toEqual(pairs.map((pair) => pair.join('\t')));
  expect(note).toHaveBeenCalledWith('Learned from 400 pairs.');
});
