import { expect, test } from 'vitest';
import { eachToken, stemOf } from '.';

function cut(text, language) {
  const tokens = [];
  eachToken(text, language, (token) => tokens.push(token));
  return tokens.join('|');
}

test.each([
  ['ja', '手紙を書いた', '手紙|を|書いた'],
  ['ja', '分かった、待って', '分かった|、|待って'],
  ['ja', '私って猫かな', '私|って|猫|かな'],
  ['ja', '先生に言われた', '先生|に|言われた'],
  ['ja', '授業が終わった', '授業|が|終わった'],
  ['en', "Don't go, Anna.", "Don't|go|,|Anna|."],
  ['bo', 'བོད་ཡིག།', 'བོད་|ཡིག|།'],
])('cuts %s: %s', (language, text, tokens) => expect(cut(text, language)).toBe(tokens));

test('the forms of a word share a stem', () => {
  expect(stemOf('書いた', 'ja')).toBe(stemOf('書', 'zh'));
  expect(stemOf('Services', 'en')).toBe(stemOf('service', 'en'));
  expect(stemOf('1234567', 'en')).not.toBe(stemOf('1234568', 'en'));
});
