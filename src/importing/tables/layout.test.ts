import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { longPairs } from '../../corpus/build/testing';
import { otherKindOf } from '../../formats/containers/kinds';
import { csv, open, PAIRS, read, workbook } from './testing';

const pairsIn = async (rows) => (await read({ 'a.csv': csv(rows) })).pairs;

test.each([
  ['参考译文', '日文原文'],
  ['中国語訳（田中）', '原文'],
  ['中文例句', '日文例句'],
  ['Chinese (PRC)', 'Japanese (Japan)'],
  ['中文（校对后）', '日语听写稿'],
  ['简体中文 v2', '日本語（最終版）'],
  ['定稿', '听写记录'],
  ['初稿', '原文'],
  ['Final version', 'Transcript'],
  ['修改后', '日文'],
  ['中国語（簡体字）', '元のテキストです'],
  ['Chinese translation by Wang (final)', 'Japanese'],
  ['列1', '列2'],
  ['0', '1'],
])('%s and %s are a header', async (...header) => {
  expect(await pairsIn([header, ...PAIRS])).toEqual(PAIRS);
  expect(await pairsIn([['对照表'], [], header.toReversed(), ...PAIRS.map((pair) => pair.toReversed())])).toEqual(
    PAIRS,
  );
});

test('words over a column of numbers make a header, whatever the other headings are', async () => {
  expect(await pairsIn([['序号', '甲', '乙'], ...PAIRS.map((pair, at) => [at + 1, ...pair])])).toEqual(PAIRS);
});

test('two bare words over whole sentences are a header, and a bare reply is a pair', async () => {
  const sentences = PAIRS.map((pair) => pair.map((text) => `${text}。`));
  expect(await pairsIn([['正面', '背面'], ...sentences])).toEqual(sentences);
  expect(await pairsIn([['谢谢', 'ありがとう'], ...sentences])).toHaveLength(6);
});

test('a header may stand under the particulars of the work', async () => {
  expect(await pairsIn([['作品', '厨房物语'], ['译者', '田中'], [], ['参考译文', '原文'], ...PAIRS])).toEqual(PAIRS);
});

test('tables below one another each have their header, and their own order', async () => {
  const pairs = longPairs(12);
  const rows = [
    [['中文', '日文'], ...pairs.slice(0, 6), []],
    [['第二课'], ['日语原文', '汉语译文'], ...pairs.slice(6, 9).map((pair) => pair.toReversed())],
    [['中文', '日文'], ...pairs.slice(9)],
  ];
  expect(await pairsIn(rows.flat())).toEqual(pairs);
});

test('a failed formula is an empty cell', async () => {
  expect(await pairsIn([...PAIRS, ['#N/A', 'おはよう'], ['#REF!', '#REF!']])).toEqual(PAIRS);
});

test.each([
  [[1, 2, 0], true],
  [[2, 1, 0], true],
  [[2, 1, 0], false],
  [[1, 0, 2], false],
])('a word list with its columns as %j gives words and not readings (header: %s)', async (order, hasHeader) => {
  const words = ['前辈 先輩 せんぱい', '社团活动 部活 ぶかつ', '练习 練習 れんしゅう', '吉他 ギター ぎたー'];
  const rows = ['意味 表記 発音', ...words].map((row) => row.split(' '));
  const written = rows.slice(hasHeader ? 0 : 1).map((row) => order.map((at) => row[at]));
  expect(await pairsIn(written)).toEqual(rows.slice(1).map((row) => row.slice(0, 2)));
});

test.each([
  ['a note', (a, b, at) => [...a, ...b, at ? '' : '这个要确认']],
  ['speakers', (a, b, at) => [at % 2 ? '小明' : '妈妈', ...a, '', at % 2 ? '爸爸' : '妈妈', ...b]],
])('blocks with %s beside them are all read', async (_, write) => {
  const pairs = longPairs(16);
  expect(await pairsIn(pairs.slice(0, 8).map((pair, at) => write(pair, pairs[8 + at], at)))).toEqual(pairs);
});

test('a header may have two rows', async () => {
  expect(await pairsIn([['中文', '日文'], ['译文', '原文'], ...PAIRS])).toEqual(PAIRS);
});

test.each([
  ['日语', '日本語'],
  ['老师', '先生'],
  ['我会说日语', '日本語が話せる'],
  ['中文老师', '中国語教師'],
  ['翻译好难', '翻訳は難しい'],
  ['什么意思', '何の意味'],
  ['OK', 'OK'],
])('%s and %s are a pair', async (...pair) => expect(await pairsIn([pair, ...PAIRS])).toEqual([pair, ...PAIRS]));

test.each([
  ['with headers and a gap', [['中文', '日文', '', '中文', '日文']], ['']],
  ['with neither', [], []],
])('blocks side by side are all read, %s', async (_, header, gap) => {
  const pairs = longPairs(14);
  const rows = pairs.slice(0, 8).map((pair, at) => [...pair, ...gap, ...(pairs[8 + at] ?? [])]);
  expect(await pairsIn([...header, ...rows])).toEqual(pairs);
});

test("speakers' names in both languages are no block", async () => {
  expect(await pairsIn(longPairs(9).map((pair) => ['小明', 'ミンくん', ...pair]))).toEqual(longPairs(9));
});

async function edited(sheets, path, from, to) {
  const parts = unzipSync(await workbook(sheets));
  const xml = strFromU8(parts[path]);
  expect(xml).toMatch(from);
  return { 'a.xlsx': zipSync({ ...parts, [path]: strToU8(xml.replace(from, to)) }) };
}

test('a cell merged over two rows is paired with both, and one merged in another column joins nothing', async () => {
  const rows = [['第一话', '我忘了带雨伞', '傘を'], [null, null, '忘れた'], ...PAIRS.map((pair) => [null, ...pair])];
  const merges = '</sheetData><mergeCells><mergeCell ref="A1:A7"/><mergeCell ref="B1:B2"/></mergeCells>';
  const files = await edited({ One: rows }, 'xl/worksheets/sheet1.xml', '</sheetData>', merges);
  expect((await read(files)).pairs).toEqual([['我忘了带雨伞', '傘を 忘れた'], ...PAIRS]);
});

test('a hidden sheet is marked, and an empty one goes unmentioned', async () => {
  const files = await edited(
    { New: PAIRS, Old: PAIRS, Blank: [[null]] },
    'xl/workbook.xml',
    'name="Old"',
    '$& state="hidden"',
  );
  const { sheets, skipped } = await open(files);
  expect([sheets.map(({ name, table }) => [name, table.hidden]), skipped]).toEqual([
    [
      ['New', false],
      ['Old', true],
    ],
    [],
  ]);
});

test('a chart sheet is passed over', async () => {
  const { pairs, causes } = await read({
    'a.xlsx': readFileSync(new URL('fixtures/chart-sheet.xlsx', import.meta.url)),
  });
  expect([pairs.length > 0, causes]).toEqual([true, []]);
});

test('an old workbook is taken for a table, and is to be saved anew', async () => {
  const bytes = Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0, 0);
  expect(await otherKindOf({ path: 'a.XLS', blob: new Blob([bytes]) })).toBe('table');
  expect((await read({ 'a.xls': bytes })).causes).toEqual([expect.stringContaining('Save it as XLSX')]);
});
