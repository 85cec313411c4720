import { expect, test } from 'vitest';
import { episodeOf } from '../../model/testing';
import { batchOf } from '../batch';
import { batchOf as tableOf, built } from './testing';

const PAIR = ['钥匙在桌子上', 'うっ 鍵は机の上だ'];
const episode = episodeOf([PAIR.join(' = ')]);
const [row] = episode.rows;
const withRow = (changes) => batchOf({ ...episode, rows: [{ ...row, ...changes }] }, {});

async function recordOf(batch, settings = {}) {
  const { files } = await built([batch], { format: 'jsonl', size: 0, ...settings });
  return JSON.parse(Buffer.from(files['train.jsonl']).toString());
}

test('normalising trims a cry, and the pair keeps its id', async () => {
  const [trimmed, plain] = [await recordOf(withRow({})), await recordOf(withRow({}), { normalise: false })];
  expect([trimmed.translation.ja, plain.translation.ja]).toEqual(['鍵は机の上だ', PAIR[1]]);
  expect(trimmed.id).toEqual(expect.any(String));
  expect(trimmed.id).toBe(plain.id);
});

test.each([
  ['a checked pair', withRow({ state: { is: 'confirmed', by: 'A', at: 1 } })],
  [
    'a corrected pair',
    withRow({ cells: [[{ ...row.cells[0][0], correction: { text: '钥匙在桌上', by: 'A', at: 1 } }], row.cells[1]] }),
  ],
  ['a table', tableOf('Table', [PAIR])],
])('%s keeps its cry', async (_, batch) => {
  expect((await recordOf(batch)).translation.ja).toBe(PAIR[1]);
});
