import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Lexicon, WordLinks } from '.';
import { bookmarkRows } from '../model/bookmark';
import { episodeOf } from '../model/testing';
import { examplesIn, placesOf, createSearch } from './dictionary';

const ZH_JA = ['zh', 'ja'];
const PAIRS = [
  '我去图书馆=図書館へ行く',
  '图书馆很安静=図書館は静かだ',
  '图书馆在哪里=図書館はどこ',
  '我喜欢咖啡=コーヒーが好き',
  '咖啡很苦=コーヒーは苦い',
  '请给我咖啡=コーヒーをください',
  '今天下雨=今日は雨だ',
  '车站很远=駅は遠い',
  '猫在睡觉=猫が寝ている',
  '车站在哪里=駅はどこ',
];

function corpusOf(lines, languages = ZH_JA, Corpus = Lexicon) {
  const corpus = new Corpus(languages);
  corpus.add(lines.map((line) => ({ texts: line.split('=') })));
  return corpus;
}
const listed = (entries) => entries.map(({ words, count }) => `${words.join('=')} ${count}`);

test('lists translations seen three times, with the parts of a cut word joined', () => {
  expect(listed(corpusOf(PAIRS).entries())).toEqual(expect.arrayContaining(['图书馆=図書館 3', '咖啡=コーヒー 3']));
  expect(listed(corpusOf(PAIRS).entries())).not.toContain('车站=駅 2');
  expect(listed(corpusOf(PAIRS).entries(2))).toContain('车站=駅 2');
});

test('the inflections of a Japanese word make one entry, under its plain form', () => {
  const lines = ['写地址=住所を書いた', '写名字=名前を書いた', '写日记=日記も書く', '写小说=小説は書いて', ...PAIRS];
  expect(listed(corpusOf(lines).entries()).filter((entry) => entry.startsWith('写'))).toEqual(['写=書く 4']);
});

test('a repeated pair is counted, but proves only what is plain in it', () => {
  const thrice = ['星星眨眼的梦=きらめく夢のかけら', '谢谢！=ありがとう'].flatMap((line) => [line, line, line]);
  expect(listed(corpusOf(thrice).entries()).sort()).toEqual(['梦=夢 3', '谢谢=ありがとう 3']);
});

test('a link too frequent to examine every time is still counted in full', () => {
  const lines = Array.from({ length: 12_001 }, (_, at) => `咖啡 ${at}=コーヒー ${at}`);
  const corpus = corpusOf([...lines, lines[7], ...lines.map((_, at) => `车站 ${at}=駅 ${at}`)]);
  expect(listed(corpus.entries()).sort()).toEqual(['咖啡=コーヒー 12002', '车站=駅 12001']);
});

test('an entry says where it was seen, each place once', () => {
  const lexicon = new Lexicon(ZH_JA);
  PAIRS.forEach((line, at) => lexicon.add([{ texts: line.split('=') }], at < 5 ? 7 : 9));
  expect(lexicon.entries().find(({ words }) => words[0] === '咖啡').seen).toEqual([7, 9]);
});

test('joins alphabetic words with a space, and shows them as they are written inside a sentence', () => {
  const lines = [
    'Ice cream melts=Eis schmilzt',
    'I like ice cream=Ich mag Eis',
    'We sell ice cream=Wir verkaufen Eis',
    'We like tea=Wir mögen Tee',
  ];
  expect(listed(corpusOf(lines, ['en', 'de']).entries())).toEqual(['ice cream=Eis 3']);
});

test('joins Tibetan syllables', () => {
  const lines = ['སློབ་གྲྭ་ཆེ།=学校大', 'ང་སློབ་གྲྭ་ལ་འགྲོ།=我去学校', 'སློབ་གྲྭ་གང་ན།=学校在哪', 'ང་ཟ།=我吃'];
  expect(listed(corpusOf(lines, ['bo', 'zh']).entries())).toEqual(['སློབ་གྲྭ=学校 3']);
});

test('Pharaoh links point at the tokens that translate each other', () => {
  const [zh, ja, links] = [...corpusOf(PAIRS, ZH_JA, WordLinks).pharaoh()]
    .join('')
    .split('\n')[4]
    .split('\t')
    .map((part) => part.split(' '));
  expect(links).toContain(`${zh.indexOf('咖啡')}-${ja.indexOf('コーヒー')}`);
});

test('any text gives one line a pair, and links that are one to one and in range', () => {
  const text = fc.string({
    unit: fc.constantFrom(...'猫犬は のっーA b.\t\n𠮷་ཀ1', '__proto__'),
    maxLength: 200,
    size: 'max',
  });
  fc.assert(
    fc.property(fc.array(fc.tuple(text, text)), (pairs) => {
      const [corpus, lexicon] = [new WordLinks(ZH_JA), new Lexicon(ZH_JA)];
      for (const each of [corpus, lexicon]) each.add(pairs.map((texts) => ({ texts })));
      const lines = [...corpus.pharaoh()].join('').split('\n').slice(0, -1);
      expect(lines).toHaveLength(pairs.length);
      for (const line of lines) {
        const [a, b, links] = line.split('\t').map((part) => part.split(' ').filter(Boolean));
        [a, b].forEach((tokens, side) => {
          const ends = links.map((link) => Number(link.split('-')[side]));
          expect(new Set(ends.filter((end) => end < tokens.length)).size).toBe(links.length);
        });
      }
      for (const { score } of lexicon.entries(1)) expect(score).toBeLessThanOrEqual(1);
    }),
    { numRuns: 30 },
  );
});

test('search folds scripts and inflections, and puts whole words first', () => {
  const entries = ['图书馆=図書館', '图书=本', '吃=食べる'].map((line) => ({ words: line.split('=') }));
  const search = createSearch(entries, ZH_JA);
  expect(search('圖書').map(({ words }) => words[0])).toEqual(['图书', '图书馆']);
  expect(search('食べた')).toEqual([entries[2]]);
  expect(search('犬')).toEqual([]);
});

test('examples hold both words, whichever column each language is in', () => {
  const episode = episodeOf(['猫 = 猫', '苦いコーヒー = 咖啡很苦', '?コーヒー = 咖啡'], { languages: ['ja', 'zh'] });
  expect(examplesIn(episode, ['咖啡', 'コーヒー'], ZH_JA)).toEqual([
    { bookmark: bookmarkRows(episode, [1]), texts: ['咖啡很苦', '苦いコーヒー'] },
  ]);
});

test.each([
  ['ja', '書く', '書くことを書く', '書く 書く'],
  ['ja', '書く', '手紙を書いた', '書'],
  ['zh', '哈哈', '哈哈哈', '哈哈'],
  ['en', 'school', 'Schools, preschool, schoolboy', 'Schools'],
  ['en', 'an', 'an ant', 'an'],
  ['bo', 'ང', 'ཁོ་དང་ང།', 'ང'],
])('a word is found in %s: %s in %s', (language, word, text, found) => {
  expect(
    placesOf(word, text, language)
      .map(({ from, to }) => text.slice(from, to))
      .join(' '),
  ).toBe(found);
});
