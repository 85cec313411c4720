import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Problem } from '../base/errors';
import { MAX_EVENTS, MAX_FILE_BYTES, MAX_LINE_LENGTH, MAX_LINES } from './limits';
import { readFile } from './read';

const read = (text, name = 'a.srt') => readFile(name, Buffer.from(text));
const cues = (text) => read(text).events.map(({ time, text }) => [time.start, time.end, text]);
const texts = (text) => read(text).events.map((event) => event.text);
const dialogue = (rest) => `Dialogue: 0,0:00:01.00,0:00:02.50,Default,,0,0,0,${rest}`;
const TIMES = '00:00:01,000 --> 00:00:02,500';

describe('ASS', () => {
  test.each([
    ['no sections or Format line', dialogue(',你好, 再见')],
    ['a stray section', `[Events]\n[note]\n${dialogue(',你好, 再见')}`],
    [
      'other letter case and spacing',
      '[EVENTS]\nformat:Start,End,Text\n  dialogue : 0:0:1.0 , 00:00:02:500,你好, 再见',
    ],
    ['a line one field short', dialogue('你好, 再见')],
    ['a line four fields short', 'Dialogue: 0,0:00:01.00,0:00:02.50,Default,,你好, 再见'],
    ['a short line that starts with a tag', dialogue('{\\pos(1,2)}你好, 再见')],
    ['nested and unclosed tags', dialogue(',{\\t(0,9,\\clip(1,2,3,4))\\pos(1}你好, {\\t(}再见')],
    ['a drawing between words', dialogue(',你好, {\\p1}m 0 0 l 1 1{\\c&HFF&}l 2 2{\\p0}再见')],
  ])('%s', (_, file) => expect(cues(file)).toEqual([[1000, 2500, '你好, 再见']]));

  test('an effect in Chinese recurs, and the start of a short line does not', () => {
    expect(texts(['回忆,你好', '回忆,再见', '好,走吧'].map(dialogue).join('\n'))).toEqual(['你好', '再见', '好,走吧']);
  });
  test('ten fields under a Format line of five', () =>
    expect(texts(`Format: Layer, Start, End, Style, Text\n${dialogue(',你好')}`)).toEqual(['你好']));
  test('a reading in half height is no part of the text', () =>
    expect(texts(dialogue(',卵{\\fscy50}たまご{\\fscy100}がある'))).toEqual(['卵がある']));
  test('a short line with a comma in a number', () =>
    expect(texts(dialogue('含税24,800日元'))).toEqual(['含税24,800日元']));
  test('a brace that never closes is text', () => expect(texts(dialogue(',{\\b1}a}b{c'))).toEqual(['a}b{c']));
  test('a line separator is no end of line', () => expect(texts(dialogue(',{\\b1}a\u2028b{}'))).toEqual(['a\nb']));
  test('a time before zero is zero', () =>
    expect(cues('[Script Info]\nDialogue: 0,-0:00:01.00,0:00:02.00,,,0,0,0,,a')[0][0]).toBe(0));

  test('lines that cannot be read are reported', () => {
    const file = [
      '[Events]',
      dialogue(',a'),
      'Dialogue: 0,0:0x:01.00,0:00:02.00,,,0,0,0,,b',
      '; aside',
      'c',
      '[Fonts]',
      'M!X',
    ].join('\r');
    expect(read(file).unreadable.map(({ line }) => line)).toEqual([3, 5]);
  });
});

describe('SRT and WebVTT', () => {
  test.each([
    '00:00:01.000-->00:00:02.500',
    '0:0:1,0 -> 0:0:2,5',
    '00:00:01:000 --> 00:00:02:500',
    '00：00：01，000 --> 00：00：02，500',
    '00:00:01, 000 --> 00:00:02, 500',
    '00: 00: 01,000 -> 00: 00: 02,500',
    `${TIMES}  X1:40 X2:600 Y1:20 Y2:50`,
    `1 ${TIMES}`,
    '00:00:01;000 → 00:00:02;500',
    '00:00:01,000 --&gt; 00:00:02,500',
    '00:00:01,000 00:00:02,500',
    '00:01.000\t-->\t00:02.500 line:90%',
  ])('times as %j', (line) => expect(cues(`${line}\n你好`)).toEqual([[1000, 2500, '你好']]));

  test.each([
    ['{\\an8}<FONT color=red><B>你好</B></FONT>', '你好'],
    ['你好<br>再见\\N晚安', '你好\n再见\n晚安'],
    ['a<b and c>d &amp; AT&T {x}', 'a<b and c>d & AT&T {x}'],
    ['<ruby>東<rt><c.small>とう</c></rt></ruby>{b}へ{/b}', '東へ'],
    ['左 --> 右', '左 --> 右'],
    ['10:30 --> 到站', '10:30 --> 到站'],
  ])('text %j', (raw, text) => expect(texts(`1\n${TIMES}\n${raw}\n`)).toEqual([text]));

  test.each([
    ['numbered', `1\n${TIMES}\n2\n\n2\n${TIMES}\n3\n\n3\n${TIMES}\n4\n`, ['2', '3', '4']],
    ['unnumbered', `${TIMES}\n好\n42\n\n${TIMES}\n7\n`, ['好\n42', '7']],
    ['misnumbered', `7\n${TIMES}\n好\n\n\n3\n${TIMES}\n行\n9\n${TIMES}\n对\n\n10\n`, ['好', '行', '对']],
    ['double-spaced', `5\n\n${TIMES}\n\n好\n\n\n\n6\n\n${TIMES}\n\n行\n`, ['好', '行']],
    ['numbered by hand', `1.\n${TIMES}\n好\n\n２\n${TIMES}\n行\n\n#3\n${TIMES}\n对`, ['好', '行', '对']],
    ['left with the last cue’s number', `1\n${TIMES}\n好\n\n1\n\n2\n${TIMES}\n行`, ['好', '行']],
    ['cut short in a time', `1\n${TIMES}\n好\n\n2\n00:00:0`, ['好']],
    ['padded with zeros', `1\n${TIMES}\n好${'\0'.repeat(5000)}`, ['好']],
    ['typed with its text after the times', `1\n${TIMES} 好\n\n2\n${TIMES} 行`, ['好', '行']],
    ['WebVTT with no blank lines', `WEBVTT\n1\n${TIMES}\n好\n2\n${TIMES}\n行`, ['好', '行']],
    ['joined from two files', `1\n${TIMES}\n好\n\n\ufeff1\n${TIMES}\n行\n`, ['好', '行']],
  ])('numbers in a file that is %s', (_, file, expected) => expect(texts(file)).toEqual(expected));

  test('a damaged cue is reported, and joins no other', () => {
    const { events, unreadable } = read(
      `标题\n\n1\n${TIMES}\n好\n\n2\n00:0x:03,000 --> 00:00:04,000\n行\n\n3\n${TIMES}\n对`,
    );
    expect(events.map(({ text }) => text)).toEqual(['好', '对']);
    expect(unreadable.map(({ line }) => line)).toEqual([1, 8, 9]);
  });

  test('WebVTT blocks and identifiers are not text', () => {
    const file = `WEBVTT\nKind: captions\n\n开场\n${TIMES} line:0\n<v 甲>好\n\nNOTE\n待查\n\n${TIMES}\n行\n\nNOTE 完`;
    expect(read(file)).toMatchObject({
      events: [{ text: '好', look: { row: 'top', voice: '甲' } }, { text: '行' }],
      unreadable: [],
    });
  });
});

describe('written and read again', () => {
  const line = fc
    .string({ unit: fc.constantFrom(...'你あア𠮷a1,:;-[=\'"'), minLength: 1 })
    .filter((text) => !/^\d+$/.test(text));
  const time = fc.nat(3_599_999).map((hundredths) => hundredths * 10);
  const events = fc.array(
    fc.tuple(
      time,
      time,
      fc.array(line, { minLength: 1, maxLength: 3 }).map((own) => own.join('\n')),
    ),
    { minLength: 1 },
  );
  const clock = (milliseconds) => new Date(milliseconds).toISOString().slice(11, 23);
  const writers = {
    ass: (all) =>
      all
        .map(
          ([start, end, text]) =>
            `Dialogue: 0,${clock(start).slice(1, -1)},${clock(end).slice(1, -1)},A,,0,0,0,,{\\i1}${text.replaceAll('\n', '\\N')}`,
        )
        .join('\n'),
    srt: (all, gap) =>
      all.map(([start, end, text], at) => `${at + 1}\n${clock(start)} --> ${clock(end)}\n${text}`).join(gap),
    vtt: (all) =>
      `WEBVTT${all.map(([start, end, text]) => `\n\nid\n${clock(start)} --> ${clock(end)}\n<c.a>${text}</c>`).join('')}`,
  };

  test.each(Object.keys(writers))('%s', (format) => {
    const saving = [
      fc.constantFrom('\n', '\n\n', '\n \n\n'),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.constantFrom('utf8', 'utf16le'),
    ];
    fc.assert(
      fc.property(events, ...saving, (all, gap, end, encoding) => {
        const result = readFile('a', Buffer.from(`\ufeff${writers[format](all, gap).replaceAll('\n', end)}`, encoding));
        expect(result.events.map((event) => [event.time.start, event.time.end, event.text])).toEqual(all);
        expect(result).toMatchObject({ format, unreadable: [] });
      }),
    );
  });
});

describe('encodings', () => {
  test('UTF-16 needs no mark', () => {
    expect(readFile('a.srt', Buffer.from(`1\n${TIMES}\n你好\n`, 'utf16le'))).toMatchObject({
      encoding: 'utf-16le',
      events: [{ text: '你好' }],
    });
  });

  test('Western text is read in its code page', () => {
    const bytes = Buffer.from(`1\n${TIMES}\nSchöne Grüße für dich\n`, 'latin1');
    expect(readFile('a.srt', bytes)).toMatchObject({ events: [{ text: 'Schöne Grüße für dich' }], unreadable: [] });
  });

  test.each([
    ['windows-1254', 'Bugün hava çok güzel, değil mi? Şimdi işe gitmeliyim ama akşam görüşürüz. Kapıyı açık bırakma.'],
    ['windows-1257', 'Šiandien labai gražus oras. Dabar turiu eiti į darbą. Ką tu čia veiki? Ačiū už pagalbą.'],
    ['iso-8859-2', 'Dzisiaj jest piękna pogoda. Muszę już iść do pracy. Co ty właściwie robisz? Dziękuję, są świetne.'],
    ['ibm866', 'Сегодня хорошая погода. Пойдём в библиотеку. Поезд уходит в восемь, а я забыл зонтик.'],
    ['windows-874', 'วันนี้อากาศดีมาก เราไปอ่านหนังสือที่ห้องสมุดกันเถอะ รถไฟออกตอนแปดโมง'],
  ])('text is read in %s', (encoding, text) => {
    const characters = legacyHookDecode(Uint8Array.from(Array(256).keys()), encoding);
    const bytes = Uint8Array.from(`1\n${TIMES}\n${text}\n\n`.repeat(4), (character) => characters.indexOf(character));
    expect(readFile('a.srt', bytes).events[0].text).toBe(text);
  });

  test.each([
    [['今天的天气真好啊', '我们去图书馆看书吧', '电车八点从东京出发', '我忘了带雨伞']],
    [['今日はいい天気ですね', '図書館へ本を読みに行こう', '電車は八時に東京を出る', '傘を忘れてしまった']],
    [['I don’t know.', 'Let us go to the library.', 'It’s raining.', 'The train leaves at eight.']],
    [['Сегодня хорошая погода', 'Пойдём в библиотеку', 'Поезд уходит в восемь', 'Я забыл зонтик']],
  ])('a stray byte in UTF-8 costs its own line, which is named: %j', (texts) => {
    const cues = texts.map((text) => `${TIMES}\n${text}\n\n`);
    const strays = fc.tuple(fc.nat(texts.length - 1), fc.integer({ min: 0x80, max: 0xff }));
    fc.assert(
      fc.property(strays, ([hit, byte]) => {
        const parts = cues.map((cue, at) =>
          at === hit ? [Buffer.from(cue.trimEnd()), Buffer.of(byte), Buffer.from('\n\n')] : Buffer.from(cue),
        );
        const { events, unreadable } = readFile('a.srt', Buffer.concat(parts.flat()));
        expect(events.map(({ text }) => text)).toEqual(texts.with(hit, `${texts[hit]}\ufffd`));
        expect(unreadable).toMatchObject([{ line: 3 * hit + 2 }]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test('a damaged byte anywhere in a time line costs only its own cue', () => {
    for (let at = 0; at < TIMES.length; at++) {
      const bytes = Buffer.from(`1\n${TIMES}\n今天天气真好\n\n2\n${TIMES}\n去图书馆吧\n\n3\n${TIMES}\n我忘了带雨伞\n`);
      bytes[bytes.indexOf(TIMES, 9) + at] = 0xff;
      const { events, unreadable } = readFile('a.srt', bytes);
      expect([events[0].text, events.at(-1).text, unreadable[0].line]).toEqual(['今天天气真好', '我忘了带雨伞', 6]);
    }
  });

  test('a chosen encoding overrules the detected one', () => {
    expect(readFile('a.txt', Buffer.from('a4a2a4a4', 'hex'), 'big5').paragraphs[0].text).toBe('丐中');
  });
});

describe('refusals', () => {
  test.each([
    ['\ufeff \r\n', /empty/],
    ['\0'.repeat(99), /empty/],
    ['<!DOCTYPE html><p>404', /web page/],
    ['%PDF-1.7', /PDF/],
    ['{10}{50}你好', /MicroDVD/],
    ['只有文字', /no subtitle format/],
    ['[Script Info]\nTitle: a', /no subtitles/],
    ['[Script Info]\nDialogue: 0,x,y', /line 2/],
  ])('%j', (file, cause) => expect(() => read(file)).toThrow(cause));

  test('prose that starts as a picture-based subtitle does is prose', () => {
    expect(read('PG films are for families.', 'a.txt').format).toBe('text');
  });

  test.each([
    [() => Buffer.alloc(MAX_FILE_BYTES + 1), /64 MB/],
    [() => `${TIMES}\n`.repeat(MAX_EVENTS + 1), /300,000 events/],
    [() => `a${'\n'.repeat(MAX_LINES)}`, /2,000,000 lines/],
    [() => `a\n${'b'.repeat(MAX_LINE_LENGTH + 1)}`, /Line 2 is longer/],
    [() => `<html>${'<div>'.repeat(9999)}`, /nested/],
  ])('past limit %#', (make, cause) => expect(() => read(make(), 'a')).toThrow(cause));

  test('any bytes are read or refused with a cause', () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => {
        try {
          expect(readFile('a', bytes).format).toBeDefined();
        } catch (error) {
          expect(error).toBeInstanceOf(Problem);
        }
      }),
    );
  });
});
