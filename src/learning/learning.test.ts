import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bitext, learn, linksIn, Translator, wordsOf } from '.';
import { MADE_UP, madeUpPairs } from './testing';

const sidesOf = (pairs) => [0, 1].map((side) => pairs.map((texts) => texts[side]));
const linked = (learned, languages, texts) => linksIn(learned, languages, texts).map((link) => wordsOf(link, texts));

const COFFEE = [
  ['我喜欢咖啡', 'コーヒーが好き'],
  ['咖啡很苦', 'コーヒーは苦い'],
  ['请给我咖啡', 'コーヒーをください'],
];

test('pairs teach a word, in either order of the languages', () => {
  const learned = learn(['zh', 'ja'], { pairs: COFFEE });
  expect(linked(learned, ['zh', 'ja'], ['热咖啡', '熱いコーヒー'])).toEqual([['咖啡', 'コーヒー']]);
  expect(linked(learned, ['ja', 'zh'], ['熱いコーヒー', '热咖啡'])).toEqual([['コーヒー', '咖啡']]);
});

test('a pair never vouches for itself, however often it was given', () => {
  const wrong = ['车站很远', 'ケーキを食べた'];
  const learned = learn(['zh', 'ja'], { pairs: [...COFFEE, wrong, wrong, ['车站很远！', 'ケーキを食べた！']] });
  expect(learned.pairs).toBe(4);
  expect(linked(learned, ['zh', 'ja'], wrong)).toEqual([]);
});

test('what was learned before tells a translation from a stranger in texts that teach nothing', () => {
  const [own, other] = madeUpPairs(2, 1);
  const texts = sidesOf([own, [other[0], own[1]]]);
  const judge = (known) => new Translator(new Bitext(MADE_UP, texts, known)).judge(texts);
  expect(judge(undefined)).toEqual([0, 0]);
  const [right, wrong] = judge(learn(MADE_UP, { pairs: madeUpPairs(400, 2) }));
  expect([right > 2, wrong < 0]).toEqual([true, true]);
});

test('any texts give links that lie within them, and finite odds', () => {
  const text = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 12 }), fc.constantFrom(...COFFEE.flat()));
  fc.assert(
    fc.property(fc.array(fc.tuple(text, text), { maxLength: 12 }), (pairs) => {
      const learned = learn(['zh', 'ja'], { pairs, glossary: pairs.slice(0, 2) });
      for (const texts of pairs)
        for (const link of linksIn(learned, ['zh', 'ja'], texts))
          expect(link.every(({ from, to }, side) => from < to && to <= texts[side].length)).toBe(true);
      const texts = sidesOf(pairs);
      const matches = pairs.map(([a, b]) => [[a], [b]]);
      const odds = new Translator(new Bitext(['zh', 'ja'], texts, learned), matches).judge(texts);
      expect(odds.filter(Number.isFinite)).toHaveLength(pairs.length);
    }),
    { seed: 31 },
  );
});
