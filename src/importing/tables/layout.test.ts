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
])('%s and %s are a header', async (...header) => {
  expect(await pairsIn([header, ...PAIRS])).toEqual(PAIRS);
  expect(await pairsIn([['对照表'], [], header.toReversed(), ...PAIRS.map((pair) => pair.toReversed())])).toEqual(
    PAIRS,
  );
});

test('words over a column of numbers make a header, whatever the other headings are', async () => {
  expect(await pairsIn([['序号', '甲', '乙'], ...PAIRS.map((pair, at) => [at + 1, ...pair])])).toEqual(PAIRS);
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
