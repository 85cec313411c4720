import { expect, test } from 'vitest';
import { ass, JA, read, srt, textsOf, ZH } from '../testing';

const EN = ['What shall we eat?', 'There are eggs in the fridge.', 'Then it is omelette.'];
const cleaned = (context, text) => Object.values(textsOf(read(srt(...context, text))))[0][context.length];

test.each([
  ['（母）おかえり', 'おかえり'],
  ['(母･父)\nおかえり', 'おかえり'],
  ['（店長(てんちょう)）いらっしゃい', 'いらっしゃい'],
  ['［母］おかえり', 'おかえり'],
  ['[アナウンス] まもなく発車します', 'まもなく発車します'],
  ['【母】おかえり', 'おかえり'],
  ['母：おかえり', 'おかえり'],
  ['《母:おかえり》', 'おかえり'],
  ['-（母）おかえり\n-（父）遅かったな', 'おかえり\n遅かったな'],
  ['（母）おかえり（父）遅かったな', 'おかえり 遅かったな'],
  ['（母）（ため息）またなの', 'またなの'],
  ['ただいま （ドアの音）', 'ただいま'],
  ['≪（母）ごはんよ', 'ごはんよ'],
  ['📱（母）もしもし', 'もしもし'],
  ['⚟おーい', 'おーい'],
  ['((あの日のことだ))', 'あの日のことだ'],
  ['｟待って｠', '待って'],
  ['<OKと言われた>', 'OKと言われた'],
  ['<そして春が来た➡>', 'そして春が来た'],
  ['《そして春が来て―》', 'そして春が来て'],
  ['それで⸺', 'それで'],
  ['蕎麦（そば）が好き', '蕎麦が好き'],
  ['♬～ 星を数えて ♬', '星を数えて'],
  ['今[外:0123ABCDEF]さんが来た', '今さんが来た'],
  ['ﾊﾟﾝ･ｺｰﾋｰ｡', 'パン・コーヒー。'],
  ['10：30に集合ね', '10：30に集合ね'],
  ['気温は\n-5度です', '気温は\n-5度です'],
  ['新商品（仮）の件です', '新商品（仮）の件です'],
  ['東京→大阪の切符', '東京→大阪の切符'],
  ['（どうしよう…）', 'どうしよう…'],
  ['…', '…'],
  ['田中≫こんばんは', 'こんばんは'],
  ['〔母〕おかえり', 'おかえり'],
  ['(母)<そうだった>', 'そうだった'],
  ['모（母）おかえり', 'おかえり'],
  ['「そうだけど➡」', '「そうだけど」'],
  ['“そうだけど―”', '“そうだけど”'],
  ['―おかえり\n―ただいま', 'おかえり\nただいま'],
  ['-おかえり -ただいま', 'おかえり\nただいま'],
  ['山田(やまだ）さんの扱い(あつかい)', '山田さんの扱い'],
  ['｜東京《とうきょう》へ', '東京へ'],
  ['理由は：わからない', '理由は：わからない'],
  ['♬「星を数えて」', '星を数えて'],
  ['【拍手】', undefined],
  ['♪～', undefined],
  ['（足音）\n（ドアの音）', undefined],
  ['（遠くで\n犬がほえる声）', undefined],
  ['♪（ピアノ）', undefined],
  ['[拍手]', undefined],
  ['（母）', undefined],
  ['（母）…', undefined],
])('Japanese: %j', (text, expected) => expect(cleaned(JA, text)).toBe(expected));

test.each([
  ['（妈妈）回来啦', '回来啦'],
  ['- 多少钱\n- 五块', '多少钱\n五块'],
  ['（怎么办 来不及了）', '怎么办 来不及了'],
  ['这是关东煮（注：一种炖菜）', '这是关东煮'],
  ['这是关东煮\n注：一种炖菜', '这是关东煮'],
  ['♪（永远）永远在一起', '永远 永远在一起'],
  ['我在看《海边的书店》', '我在看《海边的书店》'],
  ['记住：别迟到', '记住：别迟到'],
  ['这是新产品（暂定）', '这是新产品（暂定）'],
  ['我的工作是翻译', '我的工作是翻译'],
  ['可是——', '可是——'],
  ['-1+2等于几', '-1+2等于几'],
  ['这个字读作さくら', '这个字读作さくら'],
  ['意思是ありがとう', '意思是ありがとう'],
  ['「ありがとうございます」', '「ありがとうございます」'],
  ['这个字幕组真厉害', '这个字幕组真厉害'],
  ['白熊字幕组 www.example.com', undefined],
  ['翻译/甲 校对/乙', undefined],
  ['（敲门声）', undefined],
  ['[音乐]', undefined],
  ['（三年后）', undefined],
  ['翻譯 甲 校對 乙', undefined],
  ['本字幕仅供学习交流', undefined],
])('Chinese: %j', (text, expected) => expect(cleaned(ZH, text)).toBe(expected));

test.each([
  ['MOM: You are late.', 'You are late.'],
  ['- [Mom] Late again?\n- Sorry.', 'Late again?\nSorry.'],
  ['Well, (sighs) fine.', 'Well, fine.'],
  ['Remember: no onions.', 'Remember: no onions.'],
  ['MAN (on radio): Come in.', 'Come in.'],
  ['I bought apples (and pears).', 'I bought apples (and pears).'],
  ['It was translated by my aunt.', 'It was translated by my aunt.'],
  ['[door closes]', undefined],
  ['Subtitles by Example', undefined],
])('English: %j', (text, expected) => expect(cleaned(EN, text)).toBe(expected));

test('names that head many Chinese lines are labels', () => {
  expect(textsOf(read(srt(...ZH.map((text, at) => `${at % 2 ? '妈妈' : '小春'}：${text}`))))).toEqual({ zh: ZH });
});

test('what is taken off the text stays as marks', () => {
  const { cues } = read(srt('（母）明日は➡', '雨らしいよ', '{\\an8}-そうなの', '\ue001さんが来た', '♪ 雨の歌'))
    .tracks[0];
  expect(cues).toMatchObject([
    { text: '明日は', raw: '（母）明日は➡', newSpeaker: true, continues: true },
    { kind: 'dialogue' },
    { top: true, newSpeaker: true },
    { gaiji: true },
    { kind: 'lyric' },
  ]);
  expect(Object.keys(cues[1])).toEqual(['source', 'event', 'text', 'time', 'kind']);
});

test('broadcast rows are read from the top, and a new colour is a new speaker', () => {
  const rows = [
    'Default 0-2 {\\pos(300,990)}雨らしいよ',
    'Default 0-2 {\\pos(200,870)}明日は',
    'Default 3-5 {\\pos(900,500)\\c&H00FFFF&}そうなの',
  ];
  const { cues } = read(ass(rows)).tracks[0];
  expect(cues.map(({ text, newSpeaker }) => [text, newSpeaker])).toEqual([
    ['明日は', undefined],
    ['雨らしいよ', undefined],
    ['そうなの', true],
  ]);
});

test('a label known from other cues is one inside a line too, and on a later line marks a turn', () => {
  const { cues } = read(
    srt('（父）ただいま', '（母）了解（父）頼むよ', '（母）おかえり\n（父）うん', '（母）\nおかえり'),
  ).tracks[0];
  expect(cues.slice(1).map(({ text, turn }) => [text, turn])).toEqual([
    ['了解 頼むよ', undefined],
    ['おかえり\nうん', true],
    ['おかえり', undefined],
  ]);
});

test('a song goes on to the row that closes its quotation', () => {
  const rows = ['Default 20-23 🎵「星を数えて', 'Default 20-23 夜を越えて」', 'Default 24-26 「いい歌だね」'];
  expect(read(ass(rows)).tracks[0].cues.map(({ kind, text }) => `${kind} ${text}`)).toEqual([
    'lyric 星を数えて',
    'lyric 夜を越えて',
    'dialogue 「いい歌だね」',
  ]);
});
