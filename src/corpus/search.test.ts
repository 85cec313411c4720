import { expect, test } from 'vitest';
import { episodeOf } from '../model/testing';
import { batchOf } from './batch';
import { hitsIn, patternOf } from './search';

const batch = batchOf(episodeOf(['早 = おはよう', '去图书馆|吧 = 図書館でＤＶＤを', '(笑) = ガハハ…']), {});
const marked = (query) =>
  Array.from(hitsIn(batch, patternOf(query)), (hit) => hit()).flatMap(({ parts }) =>
    parts.flatMap((side) => side[1] ?? []),
  );

test.each([
  ['図書', '図書'],
  ['圖書館', '图书馆'],
  ['馆吧', '馆 吧'],
  ['dvd', 'ＤＶＤ'],
  ['ｶﾞﾊﾊ…', 'ガハハ…'],
  ['(笑', '(笑'],
])('%s finds %s', (query, text) => expect(marked(query)).toContain(text));

test('a query is text, not a pattern', () => expect(marked('.*')).toEqual([]));

test('a hit has its place and its neighbours', () => {
  expect(Array.from(hitsIn(batch, patternOf('去')), (hit) => hit())).toMatchObject([
    { bookmark: { id: 'episode' }, row: 1, before: ['早', 'おはよう'], after: ['(笑)', 'ガハハ…'] },
  ]);
});
