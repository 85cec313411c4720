import { describe, expect, test } from 'vitest';
import { ass, JA, read, spoken, srt, textsOf, ZH } from './testing';

// The last three lines do not show their language.
const zh = [...ZH, '先生', '大丈夫', 'OK'];
const ja = [...JA, '先生', '了解', 'OK'];
const EN = [
  'What shall we eat today?',
  'There are eggs in the fridge.',
  'Then let us make an omelette.',
  'I will cut the onions.',
  'Mind your fingers.',
];
const DE = [
  'Was essen wir heute?',
  'Im Kühlschrank sind noch Eier.',
  'Dann machen wir ein Omelett.',
  'Ich schneide die Zwiebeln.',
  'Pass auf deine Finger auf.',
];
const BO = ['དེ་རིང་ག་རེ་ཟ་དགོས།', 'སྒོ་ང་འདུག', 'ངས་ཙོང་གཏུབ་ཀྱི་ཡིན།'];
const zip = (between, ...sides) => sides[0].map((_, at) => sides.map((side) => side[at]).join(between));
const inTurns = (a, b) => a.flatMap((line, at) => [line, b[at]]);

describe('Chinese and Japanese in one file', () => {
  test.each([
    ['in styles that name no language', ass(spoken('A', ja), spoken('B', zh))],
    ['in blocks of one style', ass(spoken('Default', ja), spoken('Default', zh))],
    ['in blocks that are timed apart', ass(spoken('Default', zh), spoken('Default', ja, 0.2))],
    ['in turns', ass(inTurns(spoken('Default', zh), spoken('Default', ja)))],
    ['in turns that are timed apart', ass(inTurns(spoken('Default', ja), spoken('Default', zh, 0.1)))],
    ['in one event', ass(spoken('Default', zip('\\N{\\fs30}', zh, ja)))],
    ['in one event, with a soft break', ass(spoken('Default', zip('\\n', ja, zh)))],
    ['in one cue', srt(...zip('\n', ja, zh))],
    ['on one line, in two fonts', ass(spoken('Default', zip('{\\rJP}', zh, ja)))],
    ['on one line, with a sign between', srt(...zip(' / ', ja, zh))],
  ])('%s', (_, file) => expect(textsOf(read(file))).toEqual({ zh, ja }));

  test('with two lines of each in a cue', () => {
    const file = srt(...zip('\n', ZH, JA), '店长\n早上好\n店長\nおはようございます', '那是\n全部\nあれで\n全部');
    expect(textsOf(read(file))).toEqual({
      zh: [...ZH, '店长\n早上好', '那是\n全部'],
      ja: [...JA, '店長\nおはようございます', 'あれで\n全部'],
    });
  });

  test('with a name in katakana on both lines', () => {
    expect(textsOf(read(srt(...zip('\n', [...ZH, '叫我ミケ'], [...JA, '通称ミケ']))))).toEqual({
      zh: [...ZH, '叫我ミケ'],
      ja: [...JA, '通称ミケ'],
    });
  });

  test('with a second speaker’s styles that show no language, under names that lie', () => {
    const file = ass(spoken('JP', ZH), spoken('CN', JA), 'JP-top 20-22 明白', 'CN-top 20-22 了解');
    expect(textsOf(read(file))).toEqual({ zh: [...ZH, '明白'], ja: [...JA, '了解'] });
  });

  test('with a cue in one language only', () => {
    expect(textsOf(read(srt(...zip('\n', ZH, JA), '这里是厨房')))).toEqual({ zh: [...ZH, '这里是厨房'], ja: JA });
  });

  test('with English as a third', () => {
    expect(textsOf(read(srt(...zip('\n', ZH, JA, EN), '先生\n先生\nSir')))).toEqual({
      zh: [...ZH, '先生'],
      ja: [...JA, '先生'],
      en: [...EN, 'Sir'],
    });
    expect(textsOf(read(ass(spoken('A', ZH), spoken('B', JA), spoken('C', EN))))).toEqual({ zh: ZH, ja: JA, en: EN });
  });

  test('with a song typed into the style of the Chinese', () => {
    const talk = Array.from({ length: 20 }, (_, at) => `第${at}个是我的`);
    const file = ass(spoken('Default', talk), 'Default 90-94 数着星星\\N星を数えて');
    expect(textsOf(read(file))).toEqual({ zh: [...talk, '数着星星'], ja: ['星を数えて'] });
  });

  test('a Japanese kanji in a Chinese name changes nothing', () => {
    expect(textsOf(read(srt(...ZH, '我叫椛 来自凧岛', '我最喜欢和菓子')))).toEqual({
      zh: [...ZH, '我叫椛 来自凧岛', '我最喜欢和菓子'],
    });
  });
});

describe('script', () => {
  test('traditional Chinese is converted by what it says, whatever its name', () => {
    const { tracks } = read(srt('妳在看甚麼', '我在讀原著', '裡面的貓睡著了'), {}, 'a.chs.srt');
    expect(tracks[0]).toMatchObject({
      converted: true,
      cues: [{ text: '你在看什么' }, { text: '我在读原著' }, { text: '里面的猫睡着了' }],
    });
  });

  test('a rare character does not make simplified text traditional', () => {
    expect(textsOf(read(srt(...ZH, '虫喰同学在么', '效果很显著'))).zh.slice(-2)).toEqual([
      '虫喰同学在么',
      '效果很显著',
    ]);
  });

  test('a traditional song in a simplified file is converted alone', () => {
    const file = ass(spoken('Default', [...ZH, '乾坤已定']), 'ED 90-94 風吹過這條長長的街');
    expect(textsOf(read(file)).zh.slice(-2)).toEqual(['乾坤已定', '风吹过这条长长的街']);
  });

  test('both scripts in one file count once', () => {
    const traditional = ['今天吃什麼', '冰箱裡還有雞蛋', '那就做蛋包飯吧', '我來切洋蔥', '小心別切到手'];
    expect(textsOf(read(ass(spoken('SC', ZH), spoken('TC', traditional), spoken('JP', JA))))).toEqual({
      zh: ZH,
      ja: JA,
    });
  });
});

describe('other languages', () => {
  test.each([
    ['en', EN, 'a.srt'],
    ['en', EN, 'a.de.srt'],
    ['de', DE, 'a.srt'],
    ['de', DE.slice(0, 2), 'a.ger.srt'],
    ['de', DE.slice(0, 2), 'a_de-AT.txt'],
    ['de', DE, 'Let It Be.srt'],
    ['bo', BO, 'a.srt'],
    ['ko', ['오늘 뭐 먹을까', '냉장고에 달걀이 있어'], 'a.srt'],
    [
      'ru',
      [
        'Что мы будем есть сегодня вечером?',
        'В холодильнике ещё остались яйца.',
        'Тогда давай приготовим омлет, потому что это очень просто и быстро.',
        'Только будь осторожен, когда будешь резать лук.',
      ],
      'a.srt',
    ],
  ])('%s, in %#', (code, texts, name) => expect(textsOf(read(srt(...texts), {}, name))).toEqual({ [code]: texts }));

  test.each([
    [{ zh: [...ZH, '好', 'OK'], en: [...EN, 'Yes.', 'OK'] }],
    [{ bo: BO, zh: ZH.slice(0, 3) }],
    [{ en: EN, de: DE }],
  ])('two in one cue: %#', (sides) => expect(textsOf(read(srt(...zip('\n', ...Object.values(sides)))))).toEqual(sides));

  test('two in styles of their own', () => {
    expect(textsOf(read(ass(spoken('A', EN), spoken('B', DE))))).toEqual({ en: EN, de: DE });
  });
});

test('a choice names its style by the language found in it', () => {
  const styles = [
    { style: 'Default', found: 'ja', kind: 'sign' },
    { style: 'Screen', found: 'zh', kind: 'dialogue', language: 'ja' },
  ];
  const file = ass(spoken('Default', ZH), 'Screen 20-22 {\\pos(9,500)}出口');
  expect(textsOf(read(file, { choices: { styles } }))).toEqual({ zh: ZH, ja: ['出口'] });
});
