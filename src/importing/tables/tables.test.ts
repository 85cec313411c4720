import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { batchOf, built, long, longPairs } from '../../corpus/build/testing';
import { packEpisode } from '../../formats/record/pack';
import { unpackEpisode } from '../../formats/record/unpack';
import { zipWriter } from '../../formats/training/zip';
import { statusOf } from '../../model/row';
import { episodeOfPart, partsOf } from './parts';
import { csv, open, PAIRS, read, workbook } from './testing';

async function episodesOf(files) {
  const episodes = [];
  for (const sheet of (await open(files)).sheets)
    for await (const part of partsOf(sheet)) episodes.push(await episodeOfPart(sheet, part));
  return episodes;
}

const tsv = (rows) => rows.map((row) => `${row.join('\t')}\n`).join('');
const side = (at, pairs = PAIRS) => tsv(pairs.map((pair) => [pair[at]]));
const jsonl = (record) => PAIRS.map((pair) => JSON.stringify(record(...pair))).join('\n');
const tmx = (segment = (text) => text) =>
  `<?xml version="1.0"?><tmx version="1.4"><header/><body>${PAIRS.map(
    ([zh, ja]) =>
      `<tu><note>メモ</note><tuv xml:lang="ja-JP"><seg>${segment(ja)}</seg></tuv><tuv xml:lang="ZH-cn"><seg>${zh}</seg></tuv></tu>`,
  ).join('')}</body></tmx>`;

const untidy = [
  ['第一话 对照表'],
  [],
  ['No.', '说话人', '日文', '备注', '中文'],
  ...PAIRS.flatMap(([zh, ja], at) => [
    [`${at + 1}`, '小明', ja, at ? '' : '这里再确认一下', zh],
    ...(at % 2 ? [[]] : []),
  ]),
];

test.each([
  ['TSV', { 'a.tsv': tsv(PAIRS) }],
  ['TSV as a spreadsheet quotes it', { 'a.tsv': csv(PAIRS, { delimiter: '\t' }) }],
  ['TSV named as text, in UTF-16', { 'a.txt': Buffer.from(`\ufeff${tsv(PAIRS)}`, 'utf16le') }],
  ['Japanese first, with lone CRs', { 'a.tsv': tsv(PAIRS.map(([zh, ja]) => [ja, zh])).replaceAll('\n', '\r') }],
  ['CSV with a mark and a header', { 'A.CSV': `\ufeff${csv([['Source', 'Target'], ...PAIRS])}` }],
  ...[';', '|', '\t'].map((delimiter) => [
    `an untidy table parted by ${delimiter}`,
    { 'a.csv': csv(untidy, { delimiter }) },
  ]),
  ['the layout of fast_align', { 'a.txt': tsv(PAIRS).replaceAll('\t', ' ||| ') }],
  ['CSV with a semicolon in every row', { 'a.csv': csv(PAIRS.map((pair) => [...pair, '1;2'])) }],
  ['headings that are the wrong way round', { 'a.csv': csv([['ja', 'zh'], ...PAIRS]) }],
  ['a header that comes again', { 'a.csv': csv([['zh', 'ja'], PAIRS[0], ['zh', 'ja'], ...PAIRS.slice(1)]) }],
  ['a third language', { 'a.csv': csv(PAIRS.map((pair, at) => [`This is what it says in line ${at}`, ...pair])) }],
  ['Hugging Face JSONL', { 'a.jsonl': jsonl((zh, ja) => ({ id: '1', translation: { ja, zh } })) }],
  ['flat JSONL', { 'a.json': jsonl((zh, ja) => ({ file: 'a.ass', src: ja, tgt: zh })) }],
  ['TMX with formatting codes', { 'a.tmx': tmx((text) => `<bpt i="1">&lt;b&gt;</bpt><hi>${text}</hi>`) }],
  ['line-aligned files', { 'a.ja': side(1), 'a.zh': `${side(0)}\n\n` }],
  ['line-aligned files with unlike names', { 'one.txt': side(1), 'two.txt': side(0) }],
  ['an archive', { 'a.zip': zipSync({ 'data/a.tsv': Buffer.from(tsv(PAIRS)) }) }],
])('%s gives the pairs', async (_, files) => expect(await read(files)).toEqual({ pairs: PAIRS, causes: [] }));

test('a table in a legacy encoding is read', async () => {
  const rows = [...PAIRS, ...longPairs(20)];
  expect((await read({ 'a.csv': createMultibyteEncoder('gb18030')(csv(rows)) })).pairs).toEqual(rows);
});

test('every sheet of a workbook is read, and one without pairs is passed over', async () => {
  const files = { 'a.xlsx': await workbook({ Notes: [['进度', 3]], One: untidy, Two: PAIRS }) };
  expect(await read(files)).toEqual({ pairs: [...PAIRS, ...PAIRS], causes: [] });
  expect((await open(files)).skipped.map(({ path }) => path)).toEqual(['a.xlsx/Notes']);
});

test('any CSV that a library writes is read, also where a cell lies across two chunks', async () => {
  const tail = fc.string({ unit: fc.constantFrom('"', ',', ';', '\n', '\r\n', '|', '字') }).map((text) => `${text}字`);
  await fc.assert(
    fc.asyncProperty(tail, tail, fc.constantFrom(',', ';', '|'), fc.boolean(), async (a, b, delimiter, quotes) => {
      const rows = longPairs(4000).map(([zh, ja], at) => (at % 9 ? [zh + a, ja + b] : [zh, ja]));
      const { pairs } = await read({ 'a.csv': csv(rows, { delimiter, quotes }) });
      expect(pairs.join('\n')).toBe(rows.map((row) => row.join().replace(/[\r\n]+/g, ' ')).join('\n'));
    }),
    { numRuns: 12 },
  );
});

test('long line-aligned files stay in step, though their chunks end at different lines', async () => {
  const rows = longPairs(20_000);
  const { pairs } = await read({ 'a.zh': side(0, rows), 'a.ja': side(1, rows).replaceAll('\n', '\r\n') });
  expect(tsv(pairs) === tsv(rows)).toBe(true);
});

test('line-aligned files are not taken for CSV, however many commas their lines have', async () => {
  const pairs = Array.from({ length: 30 }, (_, at) => [
    `I know that train number ${at} is late and that we will have to wait for it.`,
    `Ich weiß, dass der Zug ${at} Verspätung hat, und dass wir auf ihn warten müssen.`,
  ]);
  pairs[7][1] += ', the band that played the song was called The Waiting Room and they were very good';
  expect((await read({ 'l.en': side(0, pairs), 'l.de': side(1, pairs) })).pairs).toEqual(pairs);
});

test('a text file with tabs is a table, however few of its rows are translated', async () => {
  const rows = [...PAIRS, ...Array.from({ length: 60 }, (_, at) => [`还没有翻译的第${at}句话`, ''])];
  expect(await read({ 'sparse.txt': tsv(rows) })).toEqual(await read({ 'sparse.tsv': tsv(rows) }));
});

test('a stray quotation mark swallows no rows', async () => {
  const rows = [['"走吧', '行こう'], ['"好"', '"うん"'], ...PAIRS, ['再见"', 'またね"']];
  expect((await read({ 'a.tsv': tsv(rows) })).pairs).toEqual(rows);
  const unquoted = [...longPairs(3), rows[0], long(3), ['再见', 'またね"']];
  expect((await read({ 'a.csv': unquoted.join('\n') })).pairs).toEqual(unquoted);
});

test('a quoted tab parts no cells', async () => {
  const { pairs } = await read({ 'a.tsv': tsv([...PAIRS, ['"走\t吧"', '行こう']]) });
  expect(pairs.at(-1)).toEqual(['走 吧', '行こう']);
});

test.each(['tsv', 'moses', 'jsonl', 'tmx', 'xlsx'])(
  'a corpus built as %s can be read again from its ZIP file',
  async (format) => {
    const { files } = await built([batchOf('A', PAIRS)], { format, size: 0, reverse: true, normalise: false });
    const pieces = [];
    const zip = zipWriter((piece) => pieces.push(piece), { compress: false });
    for (const [name, bytes] of Object.entries(files)) if (name.startsWith('train')) zip.add(name)(bytes);
    zip.end();
    expect(await read({ 'corpus.zip': Buffer.concat(pieces) })).toEqual({ pairs: PAIRS, causes: [] });
  },
);

test('traditional Chinese is simplified and half-width kana widened, and the original is kept', async () => {
  const [{ tracks }] = await episodesOf({ 'a.tsv': '我們去圖書館\tﾗｲﾌﾞﾗﾘへ行こう' });
  expect(tracks.flat()).toMatchObject([{ text: '我们去图书馆', raw: '我們去圖書館' }, { text: 'ライブラリへ行こう' }]);
});

test('other languages are read under their headings', async () => {
  const { sheets } = await open({ 'a.csv': 'English,Deutsch\nGood morning,Guten Morgen\nThank you,Danke\n' });
  expect(sheets[0].layout.languages).toEqual(['en', 'de']);
});

test.each([
  [{ 'a.zh': side(0), 'a.ja': side(1, PAIRS.slice(1)) }, /a\.zh has 5 lines and a\.ja has 4 lines/],
  [{ 'a.zh': side(0) }, /no partner/],
  [{ 'a.csv': '1,2\n3,4\n' }, /No two columns/],
  [{ 'a.csv': 'id,ja\n1,おはよう\n2,またね\n' }, /No two columns/],
  [{ 'a.tsv': '' }, /empty/],
  [{ 'a.xlsx': 'PK\x03\x04 cut' }, /damaged/],
  [{ 'a.tsv': '字'.repeat(2e6) }, /million characters/],
])('a refusal names its cause, and costs no other file (%#)', async (files, cause) => {
  const { pairs, causes } = await read({ ...files, 'good.tsv': tsv(PAIRS) });
  expect([pairs, causes[0]]).toEqual([PAIRS, expect.stringMatching(cause)]);
});

test('a damaged file gives what it has, and says what is missing', async () => {
  const lines = jsonl((zh, ja) => ({ zh, ja })).replace('\n', '\n{"zh":\n');
  expect(await read({ 'a.jsonl': lines })).toEqual({ pairs: PAIRS, causes: [expect.stringContaining('line 2')] });
  const cut = tmx().slice(0, -40);
  expect(await read({ 'a.tmx': cut })).toEqual({
    pairs: PAIRS.slice(0, -1),
    causes: [expect.stringContaining('cut short')],
  });
});

test('a table becomes sound episodes of a thousand rows, where an empty cell is an unpaired cue', async () => {
  const rows = [['zh', 'ja'], ['只有中文', ''], ['', 'こちらだけ'], ...longPairs(1200)];
  const episodes = await episodesOf({ 'old/Work.csv': csv(rows) });
  expect(episodes.map(({ series, name }) => `${series} ${name}`)).toEqual(['Work 2–1001', 'Work 1002–1203']);
  expect(episodes[0].rows.slice(0, 3).map(statusOf)).toEqual(['unpaired', 'unpaired', 'confident']);
  expect(episodes.map((episode) => unpackEpisode(packEpisode(episode)))).toEqual(episodes);
  const again = await episodesOf({ 'Copy.tsv': tsv(rows) });
  expect(again.map(({ id }) => id)).toEqual(episodes.map(({ id }) => id));
});

test.each([
  ['a.tsv', ([zh, ja]) => `${zh}\t${ja}\n`],
  ['a.jsonl', ([zh, ja]) => `${JSON.stringify({ zh, ja })}\n`],
])('a damaged byte in %s costs one row', async (name, lineOf) => {
  const bytes = Buffer.from(PAIRS.map(lineOf).join(''));
  bytes[Buffer.byteLength(lineOf(PAIRS[0])) + 1] = 0xff;
  const { pairs, causes } = await read({ [name]: bytes });
  expect(causes).toEqual([]);
  expect(pairs.toSpliced(1, 1)).toEqual(PAIRS.toSpliced(1, 1));
  expect(pairs[1][0]).toContain('\ufffd');
});

test('a table whose text is garbled is refused', async () => {
  const misread = new TextDecoder('windows-1251').decode(Buffer.from(csv(PAIRS)));
  expect((await read({ 'a.csv': misread })).causes).toEqual([expect.stringMatching(/garbled/)]);
});

test('a side in a Western code page is read, though most of its lines are ASCII', async () => {
  const pairs = Array.from({ length: 40 }, (_, at) => [
    at % 8 ? `The train leaves at ${at}.` : `The café opens at ${at}.`,
    `それは${at}時からです。`,
  ]);
  const ja = side(1, pairs);
  const legacy = await read({ 'a.en': Buffer.from(side(0, pairs), 'latin1'), 'a.ja': ja });
  expect(legacy.causes).toEqual([]);
  expect(legacy).toEqual(await read({ 'a.en': side(0, pairs), 'a.ja': ja }));
});

test('a glossary of loanwords is not taken for garbled text', async () => {
  const terms = (
    '计算机 コンピューター,软件 ソフトウェア,数据库 データベース,服务器 サーバー,网络 ネットワーク,键盘 キーボード,' +
    '鼠标 マウス,显示器 モニター,打印机 プリンター,浏览器 ブラウザ,密码 パスワード,图标 アイコン'
  )
    .split(',')
    .map((term) => term.split(' '));
  expect(await read({ 'a.tsv': tsv(terms) })).toMatchObject({ pairs: terms, causes: [] });
});
