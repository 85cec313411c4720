import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languageOf, sentencesOf } from '../languages';
import { read } from './testing';

const texts = (file, name = 'book.ja.txt') => read(file, {}, name).tracks[0].cues.map(({ text }) => text);

test.each([
  ['zh', '1.先装好Python 3.11.|再打开main.py.|值是3.14.|“好了.”|然后呢...不知道.'],
  ['zh', '约翰．史密斯来了。|他没说话。'],
  ['zh', '约翰．史密斯来了'],
  ['ja', '図２．１に示す．|J. Smithらは９５．２％と述べた．|とても高い．'],
  ['zh', '下雨了。[1][注 2]|天晴了。（注3）|[笑]走吧。'],
  ['en', 'It rained.[1] |It cleared.[2][citation needed] |See [3] too.'],
])('dots and citations in %s: %s', (code, marked) => {
  expect(sentencesOf(marked.replaceAll('|', ''), languageOf(code))).toEqual(marked.split('|').map((one) => one.trim()));
});

test('dots and citations lose no text', () => {
  const text = fc.string({ unit: fc.constantFrom(...'A1. ．。」雨の²', '[1]'), maxLength: 40 });
  fc.assert(
    fc.property(text, fc.constantFrom('zh', 'ja', 'en'), fc.boolean(), (paragraph, code, isDotted) => {
      const sentences = sentencesOf(paragraph, languageOf(code), isDotted);
      expect(sentences.join('').replaceAll(' ', '')).toBe(paragraph.replaceAll(' ', ''));
    }),
  );
});

test.each([
  ['※［＃「區＋鳥」、第3水準1-94-69］《かもめ》が飛ぶ。', '鷗が飛ぶ。'],
  ['※［＃「口＋七」、U+20B9F、12-3］られた。', '𠮟られた。'],
  ['※［＃「木＋夢」、135-7］《ゆめ》の木だ。', '〓の木だ。'],
  ['雨だ。［＃「雨だ。」は底本では「雨た。」］', '雨だ。'],
  ['[[rb:灯台 > とうだい]]と#岬__みさき__#と｜海（うみ）を見た。[newpage]', '灯台と岬と海を見た。'],
  ['その技|《ひかり》と秘技|《やみ》を使う。', 'その技《ひかり》と秘技《やみ》を使う。'],
  [
    '主人（たぶん）は昨日（きのう）、お茶（ぬるかったが）を出した。',
    '主人（たぶん）は昨日、お茶（ぬるかったが）を出した。',
  ],
  ['果物（リンゴ）と紫陽花（あじさい）を買う。', '果物（リンゴ）と紫陽花を買う。'],
])('markup: %s', (written, said) => expect(texts(written)).toEqual([said]));

test('a Chinese title keeps its brackets', () => {
  expect(texts('我们读了鲁迅|他的《故乡》。', 'book.zh.txt')).toEqual(['我们读了鲁迅|他的《故乡》。']);
});

test('Aozora Bunko’s key and colophon are set aside', () => {
  const rule = '-'.repeat(55);
  const key = `${rule}\n【テキスト中に現れる記号について】\n\n《》：ルビ\n（例）岬《みさき》\n${rule}`;
  expect(texts(`灯台\n\n${key}\n\n雨が降った。\n\n底本：「灯台」\n青空文庫作成ファイル：`)).toEqual([
    '灯台',
    '雨が降った。',
  ]);
});

test('a sentence runs on past a page’s number and running head', () => {
  const [end, start] = ['駅前には古本屋が一軒と郵便局があるだ', 'けだった。'];
  const file = [7, 8, 9].map((page) => `${page}番${end}\n\n${page}\n\f灯台の町\n${start}`).join('\n');
  expect(texts(file)).toEqual([7, 8, 9].map((page) => `${page}番${end}${start}`));
});

test('the numbers of chapters stay', () => {
  expect(texts('1\n\n雨が降った。\n\n2\n\n空が晴れた。')).toEqual(['1', '雨が降った。', '2', '空が晴れた。']);
});

test('pictures of characters are read, and other pictures are not', () => {
  const page = `<html><body><p><img class="gaiji" alt="※(「區＋鳥」、第3水準1-94-69)">が飛ぶ。<img alt="挿絵">
<p>白い<img src="1.png">が鳴く<a href="#n"><img alt="注"></a>のだ。<p><img alt="表紙">`;
  expect(texts(page, 'book.ja.html')).toEqual(['鷗が飛ぶ。', '白い〓が鳴くのだ。']);
});
