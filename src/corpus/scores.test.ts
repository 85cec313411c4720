import { expect, test } from 'vitest';
import { buildCorpus } from './build';
import { perform } from '../base/pool';
import { DEFAULTS } from './settings';
import { examineTasks } from './build/examine-texts';
import { batchOf, spill } from './build/testing';

const PAIRS = [
  ['我忘了带雨伞', '傘を忘れてしまった'],
  ['我们去图书馆吧', '図書館へ行こう'],
  ['今天的天气真好', '今日は天気がいいね'],
];

test('a build removes the same pairs when threads score them', async () => {
  let performed = 0;
  const start = () => ({ perform: (...given) => (performed++, perform(examineTasks, ...given)), stop() {} });
  const crossed = PAIRS.flatMap(([zh]) => PAIRS.map(([, ja]) => [zh, ja]));
  const batches = [batchOf('Filler', Array(19_995).fill(PAIRS[0])), batchOf('Empty', []), batchOf('Crossed', crossed)];
  const findings = async (threads) =>
    (await buildCorpus({ batches, settings: DEFAULTS, spill, threads })).stats.findings;
  const alone = await findings();
  expect(alone.meaning.removed).toBe(6);
  expect([await findings({ count: 2, start }), performed]).toEqual([alone, 1]);
});
