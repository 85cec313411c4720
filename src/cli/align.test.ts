import { expect, test, vi } from 'vitest';
import { KANA } from '../languages/han';
import { alignCommand } from './align';
import { print } from './terminal';

vi.mock('./terminal', async (original) => ({ ...(await original()), print: vi.fn(), note: vi.fn() }));

test("a backup's pairs stand in the columns that were asked for", async () => {
  await alignCommand.parseAsync(['e2e/fixtures/version-1/library.awase', '--languages', 'ja,zh'], { from: 'user' });
  const [first] = print.mock.calls[0][0].split('\n');
  expect(first.split('\t').map((text) => KANA.test(text))).toEqual([true, false]);
});
