import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadPunctuator, seamsOf } from '.';

const punctuate = await loadPunctuator(['zh', 'ja']);

test.each([
  ['你明天也来吗', '明日も来ますか', '你明天也来吗？', '明日も来ますか？'],
  ['不过 今天下雨了', 'でも 今日は雨です', '不过，今天下雨了。', 'でも、今日は雨です。'],
  ['他要去北京', '北京に行くの？', '他要去北京？', '北京に行くの？'],
  ['可是… 我不知道', 'でも… 知りません', '可是…我不知道。', 'でも…知りません。'],
  ['我买了New York Times', '１.５倍の「星の本」です', '我买了New York Times。', '１.５倍の「星の本」です。'],
])('punctuates %s', (zh, ja, ...wanted) => expect(punctuate([zh, ja])).toEqual(wanted));

test.each([
  ['第一章 春天来了。', '第一章 春が来た。'],
  ['2019 年 5 月，他去了 Paris！', 'えっ？ 本当に、行ったの？'],
  ['你用 Linux 吗？', '「使います」と言った。'],
])('leaves %s as it is', (...texts) => expect(punctuate(texts)).toEqual(texts));

test('leaves other languages as they are, and follows their questions', async () => {
  const withEnglish = await loadPunctuator(['en', 'zh']);
  expect(withEnglish(['so you are going too?', '你也要去'])).toEqual(['so you are going too?', '你也要去？']);
  expect((await loadPunctuator(['en', 'de']))(['good day', 'guten Tag'])).toEqual(['good day', 'guten Tag']);
});

test('ends a sentence where another speaker begins', () => {
  const seams = seamsOf([
    { text: '可是', time: { start: 0, end: 900 } },
    { text: '快走', time: { start: 1000, end: 2000 }, newSpeaker: true },
  ]);
  expect(punctuate(['可是 快走', '行くぞ'])[0]).toMatch(/^可是，/);
  expect(punctuate(['可是 快走', '行くぞ'], [seams, []])[0]).toMatch(/^可是[。…！]/);
});

const textOf = (units) => fc.array(fc.constantFrom(...units), { maxLength: 14 }).map((all) => all.join(''));
const WORDS = ['你', '好吗', '什么', 'です', 'か', 'ね', 'カー', ' '];
const anyText = textOf([...WORDS, ...'  　aB15𠮷😀\u3099。？！…、，.?,「」“”（）～・-♪%$&']);
const RUNS = { seed: 1, numRuns: 2000 };

test("only adds marks and takes spaces: letters and the source's marks never change", () =>
  fc.assert(
    fc.property(anyText, anyText, (...texts) =>
      punctuate(texts).forEach((written, side) => {
        const kept = [...texts[side].replace(/\s/g, '')].map((one) => `\\u{${one.codePointAt(0).toString(16)}}`);
        const pattern = new RegExp(`^${kept.join('[。？！…，、]?')}[。？！…]?$`, 'u');
        expect(written.replace(/\s/g, '')).toMatch(pattern);
      }),
    ),
    RUNS,
  ));

test('closes both sides, agrees on a question, and changes nothing the second time', () => {
  const line = textOf(WORDS).map((text) => `${text}好`.trim());
  fc.assert(
    fc.property(line, line, (...texts) => {
      const written = punctuate(texts);
      for (const text of written) expect(text).toMatch(/^\S+[。？！…]$/);
      if (!written.some((text) => /？./.test(text))) expect(written[0].endsWith('？')).toBe(written[1].endsWith('？'));
      expect(punctuate(written)).toEqual(written);
    }),
    RUNS,
  );
});
