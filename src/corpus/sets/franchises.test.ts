import { expect, test } from 'vitest';
import { spilledOf } from '../build/testing';
import { findFranchises } from './franchises';

const batchOf = (series, lines = []) =>
  spilledOf(
    { series, episode: series, sources: [] },
    lines.map((line, row) => ({ texts: ['你好', line], keys: [1, 2], row, flags: 0, score: 1 })),
  );

async function areOne(a, b) {
  const franchiseOf = await findFranchises([a, b]);
  return franchiseOf(a.head.series) === franchiseOf(b.head.series);
}

test.each([
  ['Bakery 2007', 'Bakery ~After Hours~ 2008', true],
  ['Bakery!', 'Gekijouban BAKERY!!', true],
  ['Sakamichi Bakery no Asa', 'Sakamichi Bakery no Yoru', true],
  ['坂道面包店 第二季', '剧场版 坂道面包店 夏日', true],
  ['Little Bakery', 'Little Lighthouse', false],
  ['Sakamichiya no Asa', 'Sakamichiya no Neko', false],
  ['魔法少女小花', '魔法少女阿雪', false],
  ['86', '91', false],
])('%s and %s are one franchise: %s', async (a, b, expected) => {
  expect(await areOne(batchOf(a), batchOf(b))).toBe(expected);
});

test('series with one cast are one franchise, and a common name or a mother makes none', async () => {
  const calling = (...names) => names.flatMap((name) => Array(3).fill(`ねえ、${name}！`));
  const first = batchOf('Bakery', calling('田中さん', 'ミナちゃん', '春先輩', 'お母様', 'お客様', '皆さん', '姉さん'));
  expect(await areOne(first, batchOf('Summer', calling('田中くん', 'ミナさん', '春ちゃん')))).toBe(true);
  expect(await areOne(first, batchOf('Winter', calling('田中さん', 'お母様', 'お客様', '皆さん', '姉さん')))).toBe(
    false,
  );
});
