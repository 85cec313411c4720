import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stemOf, tokenised } from '.';
import { japaneseHeadword } from './japanese';

const cutAll = (texts, language) =>
  Array.from(tokenised(texts, language), (tokens) => tokens.map(({ text }) => text).join('|'));
const cut = (text, language) => cutAll([text], language)[0];

test.each([
  ['ja', '手紙を書いた', '手紙|を|書いた'],
  ['ja', '分かった、待って', '分かった|、|待って'],
  ['ja', '私って猫かな', '私|って|猫|かな'],
  ['ja', '先生に言われた', '先生|に|言われた'],
  ['ja', '授業が終わった', '授業|が|終わった'],
  ['en', "Don't go, Anna.", "Don't|go|,|Anna|."],
  ['bo', 'བོད་ཡིག།', 'བོད་|ཡིག|།'],
])('cuts %s: %s', (language, text, tokens) => expect(cut(text, language)).toBe(tokens));

test('a text is cut the same whatever texts come with it', () => {
  const text = fc.string({ unit: fc.constantFrom(...'図書館は のっーA、\n𠮷\u3099ｶﾞ1ก', '書いた'), maxLength: 30 });
  fc.assert(
    fc.property(fc.array(text, { maxLength: 40, size: 'max' }), (texts) => {
      expect(cutAll(texts, 'ja')).toEqual(texts.map((each) => cut(each, 'ja')));
    }),
  );
});

test('the forms of a word share a stem', () => {
  expect(stemOf('書いた', 'ja')).toBe(stemOf('書', 'zh'));
  expect(stemOf('Services', 'en')).toBe(stemOf('service', 'en'));
  expect(stemOf('1234567', 'en')).not.toBe(stemOf('1234568', 'en'));
});

test.each([
  [{ 先輩: 246, 先輩っぽい: 2 }, '先輩'],
  [{ 気持ち: 90, 気持ちいい: 3 }, '気持ち'],
  [{ 食べて: 60, 食べた: 30, 食べる: 2 }, '食べる'],
  [{ 見: 20, 見る: 8 }, '見る'],
])('the forms %o are listed under %s', (forms, headword) =>
  expect(japaneseHeadword(Object.entries(forms))).toBe(headword),
);
