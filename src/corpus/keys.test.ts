import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeySet, lengthOf, mixed, textKey } from './keys';

test.each([
  ['你好，世界！', '你好 世界'],
  ['ＯＫ　です…', 'OKです'],
  ['ｶﾞｯｺｳ', 'ガッコウ'],
  ['か\u3099っこう', 'がっこう'],
  ['「はい」～', 'はい。'],
  ['１．５倍', '1.5倍'],
  ['\u2f24河很\u2ed3', '大河很长'],
])('%s is a duplicate of %s', (a, b) => expect(textKey(a)).toBe(textKey(b)));

test.each([
  ['1.5倍', '15倍'],
  ['ビール', 'ビル'],
  ['はは', 'ばば'],
  ['你好', '好你'],
  ['𠮷野', '𠮟野'],
])('%s is not a duplicate of %s', (a, b) => expect(textKey(a)).not.toBe(textKey(b)));

test('half a million like pairs have as many keys', () => {
  const keys = new KeySet();
  const sides = Array.from({ length: 700 }, (_, at) => textKey(`第${at}行`));
  expect(sides.every((a) => sides.every((b) => keys.add(mixed(a, b))))).toBe(true);
});

test('a key set knows what a Set knows, as it grows', () => {
  const key = fc.integer({ min: 1, max: 3000 }).map((number) => mixed(number, 1));
  fc.assert(
    fc.property(fc.array(key, { minLength: 2000, maxLength: 2500 }), (keys) => {
      const [ours, theirs] = [new KeySet(), new Set()];
      return keys.every((one) => ours.add(one) === theirs.size < theirs.add(one).size);
    }),
    { numRuns: 5 },
  );
});

test('lengths count characters, and no spaces', () => expect(lengthOf('𠮷野 家　a')).toBe(4));
