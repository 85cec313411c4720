import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { writeOut } from './out-file';

const folder = mkdtempSync(join(tmpdir(), 'awase-out-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('nothing is made before the first chunk, and no chunks make an empty file', async () => {
  const path = join(folder, 'links.tsv');
  function* chunks() {
    expect(readdirSync(folder)).toEqual([]);
    yield* ['a', 'b'];
  }
  await writeOut(path, chunks());
  expect(readFileSync(path, 'utf8')).toBe('ab');
  await writeOut(path, []);
  expect(readFileSync(path, 'utf8')).toBe('');
});
