import { expect, test } from 'vitest';
import { withoutLoneCries } from './cries';

const trimmed = (pair, languages = ['zh', 'ja']) => withoutLoneCries(pair.split('='), languages).join('=');

test.each([
  ['钥匙在桌子上=うっ 鍵は机の上だ', '钥匙在桌子上=鍵は机の上だ'],
  ['船已经开走了吗=船はもう出たの？えっ！？', '船已经开走了吗=船はもう出たの？'],
  ['钥匙在桌子上=鍵は机の上だ アハハ…', '钥匙在桌子上=鍵は机の上だ'],
  ['钥匙在桌子上=鍵は机の上だ！うわあ！', '钥匙在桌子上=鍵は机の上だ！'],
  ['哈哈，船已经开走了=船はもう出た', '船已经开走了=船はもう出た'],
])('a cry that one side lacks goes: %s', (pair, expected) => {
  expect(trimmed(pair)).toBe(expected);
  expect(trimmed(expected)).toBe(expected);
});

test.each([
  ['the other side has it', '啊船开走了=うっ 船が出た'],
  ['the other side has a word for it', '什么 船开走了=うっ 船が もう出た'],
  ['it sets the tone of a question', '船已经开走了吗=えっ！？船はもう出たの？'],
  ['it is a reply', '我会去的=うん 行くよ'],
  ['it is a word', '天气真好=いい 天気だ'],
  ['it is all that is said', '什么=えっ？'],
  ['it is quoted', '他叫了一声=「うっ」 と叫んだ'],
  ['it starts a word that is spelled out', '早上好=お は よ う'],
  ['it ends a word that is drawn out', '是船…啊=船か'],
])('it stays where %s', (_, pair) => {
  const texts = pair.split('=');
  expect(withoutLoneCries(texts, ['zh', 'ja'])).toBe(texts);
});

test('the languages may be in either order, and others are left alone', () => {
  expect(trimmed('うっ 船だ=是船', ['ja', 'zh'])).toBe('船だ=是船');
  expect(trimmed('うっ 船だ=Boat', ['ja', 'en'])).toBe('うっ 船だ=Boat');
});
