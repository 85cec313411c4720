// The formats of streaming sites, players and recognisers, each in the forms that its writers give it.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Problem } from '../../base/errors';
import { otherKindOf } from '../containers/kinds';
import { readFile } from '../read';

const read = (text, name = 'file') =>
  readFile(name, Buffer.from(typeof text === 'string' ? text : JSON.stringify(text)));
const shown = (text, name) =>
  read(text, name).events.map(({ time, text: said }) => `${time.start}-${time.end} ${said.trim()}`);

const TWO = ['1500-3000 雨が降る', '4000-6500 傘がない'];

const both = (make) => [make(1.5, 3, '雨が降る'), make(4, 6.5, '傘がない')];
const lines = (make) => both(make).join('\n');
const clock = (seconds) => new Date(seconds * 1000).toISOString().slice(11, 23);

test.each([
  [
    'srv1',
    `<transcript>${lines((a, b, text) => `<text start="${a}" dur="${b - a}">&lt;i&gt;${text}&lt;/i&gt;</text>`)}</transcript>`,
  ],
  [
    'srv2',
    `<timedtext>${lines((a, b, text) => `<text t="${a * 1000}" d="${(b - a) * 1000}">${text}</text>`)}</timedtext>`,
  ],
  [
    'srv3',
    '<timedtext format="3"><head><pen id="1" rb="1"/><pen id="2" rb="4"/></head><body><p t="1500" d="1500"><s p="1">雨</s>' +
      '<s p="2">あめ</s>が降る</p><p t="3000" a="1">\n</p><p t="4000" d="2500"><s>傘が</s><s t="300">ない</s></p></body></timedtext>',
  ],
  [
    'json3',
    {
      events: [
        { tStartMs: 0, dDurationMs: 9000, id: 1 },
        ...both((a, b, text) => ({
          tStartMs: a * 1000,
          dDurationMs: (b - a) * 1000,
          segs: [...text].map((utf8) => ({ utf8 })),
        })),
      ],
    },
  ],
  ['Bilibili', { body: both((from, to, content) => ({ from, to, content })) }],
  [
    'Whisper',
    { segments: both((start, end, text) => ({ start, end, text: ` ${text}`, words: [{ start, end, word: 'x' }] })) },
  ],
  ['whisper.cpp', { transcription: both((a, b, text) => ({ offsets: { from: a * 1000, to: b * 1000 }, text })) }],
  ['Transformers', { text: '', chunks: both((a, b, text) => ({ timestamp: [a, b], text })) }],
  [
    'FunASR',
    [{ key: 'a', sentence_info: both((a, b, text) => ({ start: a * 1000, end: b * 1000, text: `<|ja|>${text}` })) }],
  ],
  [
    'Amazon',
    { results: { audio_segments: both((a, b, transcript) => ({ start_time: `${a}`, end_time: `${b}`, transcript })) } },
  ],
  [
    'Google',
    {
      results: both((a, b, word) => ({ alternatives: [{ words: [{ startTime: `${a}s`, endTime: `${b}s`, word }] }] })),
    },
  ],
  [
    'Azure',
    {
      recognizedPhrases: both((a, b, display) => ({
        offset: `PT${a}S`,
        duration: `PT${b - a}S`,
        nBest: [{ display }],
      })),
    },
  ],
  ['a bare list', both((start, b, text) => ({ text, start, duration: b - start }))],
  ['JSON Lines', lines((start, end, text) => JSON.stringify({ start, end, text }))],
  ['SBV', lines((a, b, text) => `${clock(a).slice(1)},${clock(b).slice(1)}\n${text}\n`)],
  [
    'SubViewer',
    `[INFORMATION]\n[SUBTITLE]\n${lines((a, b, text) => `${clock(a).slice(0, -1)},${clock(b).slice(0, -1)}\n${text}\n`)}`,
  ],
  ['a CSV of milliseconds', `start,end,text\n${lines((a, b, text) => `${a * 1000},${b * 1000}," ${text}"`)}`],
  [
    'a TSV from a spreadsheet',
    '"start"\t"end"\t"text"\n"1.5E+03"\t"3 000"\t"雨が降る"\n"４０００"\t"6500"\t"傘がない"',
  ],
  ['coloured words', lines((a, b, text) => `[${clock(a)} --> ${clock(b)}] \x1b[38;5;71m${text}\x1b[0m`)],
  ['Audacity labels', lines((a, b, text) => `${a.toFixed(6)}\t${b.toFixed(6)}\t${text}`)],
  [
    'a numbered table',
    `No;話者;開始;終了;内容\n${lines((a, b, text) => `${Math.floor(a)};${text[0]};${clock(a)};${clock(b)};${text}`)}`,
  ],
  [
    'timecodes',
    '"Start Time","End Time","Text"\n"00:00:01:12","00:00:03:00","雨が降る"\n"00:00:04:00","00:00:06:12","傘がない"',
  ],
  [
    'bracketed times',
    `Detected language: Japanese\n${lines((a, b, text) => `[${clock(a)} --> ${clock(b)}]   ${text}`)}`,
  ],
  ['bracketed seconds', lines((a, b, text) => `[${a.toFixed(2)}s -> ${b.toFixed(2)}s] ${text}`)],
  ['times above the text', lines((a, b, text) => `SPEAKER_01 (${clock(a)} - ${clock(b)})\n${text}\n`)],
  ['LRC', '[offset:500]\n[00:02.00]<00:02.00>雨が<00:03.00>降る\n[00:03.50]\n[00:04.50]傘[00:05.00]がない\n[00:07:00]'],
  [
    'SAMI',
    '<sami><body><sync start="1500"><p class=JP>雨が降る</p></sync><SYNC Start=3000><P>&nbsp\n' +
      '<!-- <SYNC Start=1>x --><SYNC Start=4000 End=6500><P Class=JP><ruby>傘<rt>かさ</rt></ruby>がない</body></sami>',
  ],
])('%s', (_, file) => expect(shown(file)).toEqual(TWO));

const srtCue = (a, b, text) => `${clock(a)} --> ${clock(b)}\n${text}\n\n`;

test.each([
  ['srv1', '<transcript>', (a, b, text) => `<text start="${a}" dur="${b - a}">${text}</text>`],
  ['TTML', '<tt><body>', (a, b, text) => `<p begin="${a}s" end="${b}s">${text}</p>`],
  ['SRT', '', srtCue],
  ['WebVTT', 'WEBVTT\n\n', srtCue],
  ['SBV', '', (a, b, text) => `${clock(a)},${clock(b)}\n${text}\n\n`],
])('automatic captions in %s end as the next line starts', (_, head, write) => {
  const file = head + write(1, 6, 'あ') + write(3, 8, 'い') + write(6, 8, 'う');
  expect(shown(file)).toEqual(['1000-3000 あ', '3000-6000 い', '6000-8000 う']);
});

test('lines and translations that are a little out of step keep their ends', () => {
  const file = [1, 3, 5].map((at) => srtCue(at, at + 2, '雨') + srtCue(at + 0.2, at + 2.2, 'あめ')).join('');
  expect(shown(file).slice(0, 2)).toEqual(['1000-3000 雨', '1200-3200 あめ']);
});

test('a quotation mark in a TSV swallows no rows, and a bad time is reported', () => {
  const file = 'start\tend\ttext\nx\t500\tあ\n1000\t2000\t"雨\n3000\t4000\t傘"\n5000\t6000\t雪\n7000\t8000\t風';
  expect(shown(file).slice(0, 2)).toEqual(['1000-2000 "雨', '3000-4000 傘"']);
  expect(read(file).unreadable).toMatchObject([{ line: 2 }]);
});

test('a transcript with only starts', () => {
  expect(shown('0:01\nあ\n0:03\nい\n1:00:06\nう')).toEqual(['1000-3000 あ', '3000-18000 い', '3606000-3610000 う']);
  expect(shown('[00:00:01] あ\n[00:00:03] い\n[00:00:06] う')).toEqual([
    '1000-3000 あ',
    '3000-6000 い',
    '6000-10000 う',
  ]);
});

test('each class of SAMI keeps its own times', () => {
  const file =
    '<SAMI><SYNC Start=1000><P Class=JP>雨<br>だ<P Class=CN>下雨<SYNC Start=2000><P Class=CN>了<SYNC Start=3000><P Class=JP>&nbsp;<P Class=CN>&nbsp;';
  expect(shown(file)).toEqual(['1000-3000 雨\nだ', '1000-2000 下雨', '2000-3000 了']);
});

describe('LRC', () => {
  const SUNG = ['1000-4000 雨が降る', '1000-4000 下雨了', '4000-8000 傘がない', '4000-8000 没有伞'];

  test.each([
    ['in blocks', '[00:01.00]雨が降る\n[00:04.00]傘がない\n[00:01.00]下雨了\n[00:04.00]没有伞'],
    ['with no stamp', '[00:01.00]雨が降る\n下雨了\n[00:04.00]傘がない\n没有伞'],
    ['a moment later', '[00:01.00]雨が降る\n[00:01.01]下雨了\n[00:04.00]傘がない\n[00:04.01]没有伞'],
    ['at the end of its line', '[00:01.00]雨が降る\n[00:04.00]下雨了\n[00:04.00]傘がない\n[00:08.00]没有伞'],
  ])('a translation %s', (_, file) => expect(shown(file, 'a.lrc')).toEqual(SUNG));

  test('a chorus has several stamps', () => {
    expect(shown('[00:01.00][00:05.00]ララ\n[00:03.00]ルル')).toEqual([
      '1000-3000 ララ',
      '3000-5000 ルル',
      '5000-9000 ララ',
    ]);
  });
});

test.each([
  ['<?xml version="1.0"?><i><d p="1,1">弹幕</d></i>', /XML.*<i>/],
  ['{"title": "雨", "tags": ["a"]}', /JSON with no list/],
  ['{"body": [{"from": 1, "to', /damaged or cut/],
  ['[10][20]雨\n[30][40]傘\n[50][60]雪', /data in a form/],
  ['- start: 1\n  text: 雨\n- start: 2\n  text: 傘', /data in a form/],
])('%s is refused', (file, cause) => expect(() => read(file, 'a.txt')).toThrow(cause));

test.each([
  '7:30 に起きた。\n朝ご飯を食べた。\n学校へ行った。\n9:00 に着いた。',
  '<第一章>\n雨が降る。',
  '[1] 雨が降る。\n[2] 傘がない。\n[3] 走って帰る。',
  '1, 2, and then three.\nIt rained.\nWe ran.',
])('%j is prose', (file) => expect(read(file, 'a.txt').format).toBe('text'));

test.each([
  ['a.tsv', 'start\tend\ttext\n0\t2000\t雨が降る', undefined],
  ['a.jsonl', '{"start":0,"end":2,"text":"雨"}\n{"start":2,"end":3,"text":"傘"}\n', undefined],
  ['a.tsv', 'start\tend\tzh\tja\n0\t2000\t下雨了\t雨が降る', 'table'],
  ['a.csv', '1,2,下雨了,雨が降る\n3,4,没有伞,傘がない', 'table'],
  ['a.jsonl', '{"start":0,"end":2,"zh":"下雨","ja":"雨"}\n', 'table'],
])('%s of %j', async (path, file, kind) => {
  const start = new TextEncoder().encode(file);
  expect(await otherKindOf({ path, blob: new Blob([start]) }, start)).toBe(kind);
});

test('pieces of these formats in any order are read with sound times, or refused with a cause', () => {
  const pieces =
    '<tt>|<p begin="1s"| end="x">|</p>|<transcript>|<text start="1">|<sami>|<sync start=5>|[00:01.00]|{"body":[|{"from":1,|"content":"雨"}|]}|1\t2\t|1,2,|0:01|"|\n|雨';
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces.split('|')), maxLength: 12 }), (file) => {
      let events = [];
      try {
        events = read(file).events ?? [];
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
      for (const { time } of events) expect(time.start + time.end).toBeGreaterThanOrEqual(0);
    }),
    { numRuns: 500 },
  );
});

describe('times, however they stand beside the text', () => {
  const TEXTS = ['雨が降る', '傘がない', '駅まで走る', '電車が来た', '席が空いた', '家に着いた'];
  const clock = (seconds) => `00:00:${seconds}`;
  const written = (write) => TEXTS.map((text, at) => write(text, 10 + 3 * at, 12 + 3 * at, at));
  const starts = (file) => shown(file).map((line) => line.replace(/-\d+/, ''));
  const expected = written((text, start) => `${start}000 ${text}`);

  test.each([
    ['', (text, a, b) => `${clock(a)}.000 ${clock(b)}.000 ${text}`],
    ['', (text, a, b) => `${a}.00 ${b}.00 ${text}`],
    ['', (text, a, b) => `[${a}000-${b}000] ${text}`],
    ['', (text, a, b) => `[${a}.0,${b}.0] ${text} [SPEAKER_TURN]\nwhisper_print_timings: 1 ms`],
    ['', (text, a, b) => `[${clock(a)}] --> [${clock(b)}] ${text}`],
    ['', (text, a, b) => `Transcript: [${a}.0 --> ${b}.0] ${text}`],
    ['', (text, a, b, at) => `${at + 1}. [${clock(a)} --> ${clock(b)}] ${text}`],
    ['', (text, a, b) => `00;00;${a};00 - 00;00;${b};00\n${text}\n`],
    ['', (text, a, _, at) => `${at % 2 ? '田中' : '佐藤 花'} ${clock(a)}\n${text}\n`],
    ['', (text, a, b, at) => `tier\t${at % 2 ? '母' : '父'}\t${clock(a)}.000\t${clock(b)}.000\t${text}`],
    ['No,Time,Text', (text, a, b, at) => `${at + 1},${clock(a)}.000 - ${clock(b)}.000,${text}`],
    ['時間,テキスト', (text, a) => `${clock(a)}.000,${text}`],
    ['timestamp\ttext', (text, a) => `${a}.0\t${text}`],
  ])('%s %s', (header, write) => expect(starts([header, ...written(write)].join('\n'))).toEqual(expected));

  test.each([
    [written((text, start, end) => [start, end, text])],
    [Object.fromEntries(written((text, start, end, at) => [at + 1, { start, end, text }]))],
    [{ segments: written((text, a, b) => ({ start_seconds: a, end_seconds: b, text })) }],
    [{ Data: { ResultDetail: written((text, a, b) => ({ FinalSentence: text, StartMs: a * 1e3, EndMs: b * 1e3 })) } }],
    [{ events: [{ id: 1 }, ...written((utf8, a) => ({ tStartMs: a * 1e3, segs: [{ utf8 }] }))] }],
  ])('JSON %#', (data) => expect(starts(data)).toEqual(expected));

  test.each([(text, a, b) => `<|${a}.00|>${text}<|${b}.00|>`, (text, a) => `${text} @ ${clock(a)}.000`])(
    'times that are not understood are never prose: %s',
    (write) => expect(() => read(written(write).join('\n'))).toThrow(/data in a form/),
  );

  test('prose that mentions times of day stays prose', () => {
    expect(read(written((text, a) => `朝の 7:${a} に${text}。`).join('\n')).format).toBe('text');
  });
});
