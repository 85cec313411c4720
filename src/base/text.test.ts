import { expect, test } from 'vitest';
import { foldText, lettersOf, searchTest } from './text';

test('a search finds its words in any order, width and case', () => {
  const title = foldText('ＳＡＫＡＭＩＣＨＩ ﾍﾞｰｶﾘｰ 02');
  expect(searchTest('ベーカリー　Saka')(title)).toBe(true);
  expect(searchTest(' ')(title)).toBe(true);
  expect(searchTest('saka ０３')(title)).toBe(false);
});

test('letters keep their vowel signs, and lose spaces and punctuation', () => {
  expect(lettersOf('えっ、３個？ नमस्ते!')).toBe('えっ３個नमस्ते');
});
