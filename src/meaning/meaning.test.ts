import fc from 'fast-check';
import { expect, test } from 'vitest';
import { glossesFor, meaningFor, similarity, sumEmbeddings } from '.';
import { learn } from '../learning';

const meaning = meaningFor(['zh', 'ja']);

const PAIRS = [
  ['我把钥匙忘在家里了', 'うちにカギ置いてきちゃった'],
  ['肚子饿了 去吃点什么吧', 'おなかすいた 何か食べに行こうよ'],
  ['你为什么不早点告诉我', 'どうしてもっと早く言ってくれなかったの'],
  ['这条裙子有点太贵了', 'このスカートはちょっと高すぎる'],
  ['好像要下雨了', '雨が降りそうだね'],
];

test('a line is likelier than not to go with its translation, and with no other', () => {
  for (const [at, [chinese]] of PAIRS.entries()) {
    const related = PAIRS.map(([, japanese]) => meaning.judge([chinese, japanese]).unrelated < 0.5);
    expect(related).toEqual(PAIRS.map((_, other) => other === at));
  }
});

test('a clause that one side lacks makes a pair partial, and is pointed out', () => {
  const texts = ['好像要下雨了', '雨が降りそうだね、このスカートはちょっと高すぎる'];
  expect(meaning.judge(PAIRS[4]).complete).toBeGreaterThan(0.9);
  expect(meaning.judge(texts).partial).toBeGreaterThan(0.8);
  const words = meaning
    .unmatched(texts)
    .map((ranges, side) => ranges.map(({ from, to }) => texts[side].slice(from, to)));
  expect(words).toEqual([[], ['このスカートはちょっと高すぎる']]);
});

test('the order of the languages, the script and the width of letters change nothing', () => {
  const judgement = meaning.judge(['这个CD多少钱？', 'このCDはいくら？']);
  expect(meaningFor(['ja', 'zh-Hant']).judge(['このＣＤはいくら?', '這個ＣＤ多少錢?'])).toEqual(judgement);
});

test('a glossary teaches it a name', () => {
  const texts = ['是墨鳞', 'ヴォルグだ'];
  const taught = meaningFor(['zh', 'ja'], learn(['zh', 'ja'], { pairs: [], glossary: [['墨鳞', 'ヴォルグ']] }));
  expect(taught.similarity(texts)).toBeGreaterThan(meaning.similarity(texts) + 0.3);
  expect(taught.unmatched(texts)).toEqual([[], []]);
  expect(taught.similarity(['是汤姆', 'ヴォルグだ'])).toBe(meaning.similarity(['是汤姆', 'ヴォルグだ']));
});

test('other languages have no model, and only Chinese with English has glosses', () => {
  expect([meaningFor(['zh', 'en']), meaningFor(['ja', 'ko']), glossesFor(['ja', 'en'])]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  const glosses = glossesFor(['en', 'zh']);
  const stems = [
    ...glosses.wordsIn('王小波买了图书馆').flatMap((word) => word.stems),
    ...glosses.spellingsIn('王小波'),
  ];
  expect(stems).toEqual(expect.arrayContaining(glosses.stemsIn('bought libraries')));
  expect(stems).toEqual(expect.arrayContaining(['WANG', 'XIAOBO']));
});

const anyText = fc.oneof(fc.constantFrom(...PAIRS.flat()), fc.string({ unit: 'grapheme' }));

test('the embedding of joined lines is the sum of theirs', () => {
  fc.assert(
    fc.property(fc.constantFrom(...PAIRS), anyText, ([, first], second) => {
      const sum = sumEmbeddings([meaning.embed(first, 1), meaning.embed(second, 1)]);
      expect(similarity(sum, meaning.embed(`${first} ${second}`, 1))).toBeCloseTo(1, 5);
    }),
  );
});

test('any two texts get probabilities, and parts that lie within them', () => {
  const named = meaningFor(['zh', 'ja'], learn(['zh', 'ja'], { pairs: [], glossary: [['墨鳞墨鳞墨鳞', 'ヴォ']] }));
  fc.assert(
    fc.property(anyText, anyText, (...texts) => {
      const { complete, partial, unrelated } = named.judge(texts);
      expect(Math.min(complete, partial, unrelated)).toBeGreaterThanOrEqual(0);
      expect(complete + partial + unrelated).toBeCloseTo(1);
      named.unmatched(texts).forEach((ranges, side) => {
        for (const { from, to } of ranges) expect(0 <= from && from <= to && to <= texts[side].length).toBe(true);
      });
    }),
    {
      examples: [
        ['', ''],
        ['雨'.repeat(50_000), 'ヴォと'.repeat(50_000)],
      ],
    },
  );
});
