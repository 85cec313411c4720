import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languageOf, sentencesOf } from '../languages';
import { JA, read, textsOf, ZH } from './testing';

const lines = (file, name) => read(file, {}, name).tracks[0].cues.map(({ line, text }) => `${line} ${text}`);

test.each([
  ['zh', '下雨了。|“带伞了吗？”|她问。|没带！？|圆周率是3.14。'],
  ['ja', '雨だ。|「傘はある？」と母が聞いた。|「ないよ。」|ところが晴れた！|え？って思った。'],
  ['ja', '「雨だ。」と言った。|「行こう。|早く。」'],
  ['en', 'Dr. Lee met Mrs. J. Park at 3.30 p.m. on Monday. |"Why?" she asked. |So did I. |It cost $4. |Really!'],
  ['de', 'Am 3. Mai kam Dr. Roth, z. B. mit dem Zug. |Er blieb. |Warum?'],
  ['bo', '༄༅། །ཆར་པ་བབས་སོང་། །|ཁོང་ཡོང་ནས། ཇ་བཏུངས། |སྒོ་ང་འདུག |ཡག་པོ་རེད།'],
])('sentences in %s', (code, marked) => {
  expect(sentencesOf(marked.replaceAll('|', ''), languageOf(code))).toEqual(marked.split('|').map((one) => one.trim()));
});

test('cutting into sentences loses no text', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aB. !?。」と雨།ག"𠮷'), maxLength: 60 });
  fc.assert(
    fc.property(text, fc.constantFrom('zh', 'ja', 'en', 'bo', 'de'), (paragraph, code) => {
      expect(sentencesOf(paragraph, languageOf(code)).join('').replaceAll(' ', '')).toBe(paragraph.replaceAll(' ', ''));
    }),
  );
});

test('a sentence has the line of its paragraph, and no time', () => {
  expect(lines('标题\r\n\r\n　　下雨了。我们回家吧。\r\n好。')).toEqual([
    '1 标题',
    '3 下雨了。',
    '3 我们回家吧。',
    '4 好。',
  ]);
  expect(read('下雨了。').tracks[0].cues[0].time).toBeUndefined();
});

test('text wrapped at a margin is joined before it is cut', () => {
  const file = `The bakery at the top of the hill opened at six, and by a quarter
past there was always a line that reached as far as the corner of
the street. Nobody minded waiting, because the smell of the bread
was half of what they had come for, and the talk in the line was
the other half.

It closed at noon.`;
  expect(read(file).tracks[0].cues.map(({ line, text }) => [line, text.length])).toEqual([
    [1, 143],
    [1, 134],
    [7, 18],
  ]);
});

test('one sentence a line stays so, with or without stops', () => {
  expect(textsOf(read(JA.join('\n')))).toEqual({ ja: JA });
});

test('a text is tidied as subtitles are', () => {
  expect(lines('｜紫陽花《あじさい》が咲いた｡ﾊﾟﾝ(ぱん)を買う。')).toEqual([
    '1 紫陽花が咲いた。',
    '1 パン(ぱん)を買う。',
  ]);
  expect(lines('我們回家吧。')).toEqual(['1 我们回家吧。']);
});

test('a text that gives each paragraph in two languages has two tracks', () => {
  expect(textsOf(read(ZH.flatMap((line, at) => [line, JA[at]]).join('\n')))).toEqual({ zh: ZH, ja: JA });
});

test('a saved page gives what a reader would read', () => {
  const page = `<!DOCTYPE html><html><head><title>店</title><style>p{}</style><script>alert("<p>x")</script></head>
<body><header><a href="/">ホーム</a></header><div hidden>広告</div>
<article><header><h1>坂道の店</h1></header>
<p><ruby>朝<rp>(</rp><rt>あさ</rt><rp>)</rp></ruby>に<b>パン</b>を
焼く。<sup class="reference">[1]</sup>Q&amp;Aはない。<br>昼に閉める。
<ul><li>あんパン<li>&lt;新作&gt;です</ul></article><footer>お問い合わせ</footer>`;
  expect(lines(page, 'page.txt')).toEqual([
    '3 坂道の店',
    '4 朝にパンを焼く。',
    '4 Q&Aはない。',
    '5 昼に閉める。',
    '6 あんパン',
    '6 <新作>です',
  ]);
  expect(read(page).aside.map(({ text }) => text)).toEqual(['ホーム', 'お問い合わせ']);
});
