import { expect, test } from 'vitest';
import { functionMeanings } from './function-words';

const shared = (a, b) => functionMeanings(...a).filter((meaning) => functionMeanings(...b).includes(meaning)).length;

test('translations share meanings, in any script form', () => {
  expect(shared(['謝謝', 'zh'], ['アリガトウ', 'ja'])).toBe(1);
  expect(shared(['但是为什么', 'zh'], ['But why?', 'en'])).toBe(2);
  expect(shared(['谢谢', 'zh'], ['ごめん', 'ja'])).toBe(0);
});

test('a form counts only in its place', () => {
  expect(shared(['喂', 'zh'], ['おい', 'ja'])).toBe(1);
  expect(shared(['喂', 'zh'], ['におい', 'ja'])).toBe(0);
  expect(functionMeanings('butter', 'en')).toEqual([]);
  expect(functionMeanings('aber warum', 'de')).toEqual([]);
});
