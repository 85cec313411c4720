// Each kind of slip or convention, in the several forms that sites, recognisers and converters give it.
import { describe, expect, test } from 'vitest';
import { ass, cue, cuesOf, drawn, JA, jaOf, read, spoken, srt, textsOf, vtt, ZH, zhOf } from './testing';

describe('marks are learned from the track', () => {
  test.each(['➡︎', '➡️', '↴', '⤵', '⇢', '▶', '▷', '◆', '・', '＞', '>>', '->', '=>', '￫', '⏩'])(
    '%s closes a line that goes on',
    (mark) => {
      const cues = cuesOf(srt(...JA.map((text, at) => (at % 2 ? text : text + mark))));
      expect(cues.map(({ text }) => text)).toEqual(JA);
      expect(cues[0].continues).toBe(true);
    },
  );

  test.each(['・', '･', '●', '■ ', '◇', '▼', '＊', '?', '>', '📳', '〽', '•'])('%s opens a line', (mark) => {
    expect(jaOf(srt(mark + JA[0], `${mark}（母）${JA[1]}`, JA[2], mark + JA[3], JA[4]))).toEqual(JA);
  });

  test.each(['・', '◎', '→'])('%s follows a label', (mark) => {
    expect(jaOf(srt(...JA.map((text, at) => (at % 2 ? text : `（母）${mark}${text}`))))).toEqual(JA);
  });

  test('a mark before a wave was a music note', () => {
    expect(cuesOf(srt(...JA, '・～星を数えて')).at(-1)).toMatchObject({ text: '星を数えて', kind: 'lyric' });
  });

  test.each(['アンナ・\nベルです', '・・・そうか', '大好き♡', '○○さんですか', '残りは５％', '#雨の日'])(
    '%j is text',
    (text) => {
      expect(jaOf(srt(...JA, text)).at(-1)).toBe(text);
    },
  );
});

describe('labels', () => {
  test.each([
    (name) => `${name}⇒`,
    (name) => `${name}＞`,
    (name) => `${name}）`,
    (name) => `${name}: `,
    (name) => `${name}：\n`,
    (name) => `- ${name}：`,
    (name) => `【${name}】`,
    (name) => `<v ${name}>`,
  ])('%s', (label) => {
    for (const texts of [JA, ZH]) {
      const cues = cuesOf(srt(...texts.map((text, at) => label(at % 2 ? '健太' : '美雪') + text)));
      expect(cues.map(({ text }) => text)).toEqual(texts);
      expect(cues.slice(0, 2).map(({ speaker }) => speaker)).toEqual(['美雪', '健太']);
    }
  });

  test.each([
    'Speaker 1: ',
    'SPEAKER_00: ',
    '[SPEAKER_00]: ',
    '[Speaker A] ',
    '(speaker 0)',
    'spk_0:',
    '说话人1：',
    '話者Ａ：',
    '发言人 2: ',
  ])('one %j is enough', (label) =>
    expect(zhOf(srt(label + ZH[0], ...ZH.slice(1), ...ZH.map((text) => `${text}啊`))).slice(0, 5)).toEqual(ZH),
  );

  test.each([
    'Speaker 0 - ',
    'SPEAKER_0|',
    'Speaker 0\n',
    '<Speaker 0> ',
    '【说话人0】',
    '说话人 0 ',
    'Speaker 0 (Male): ',
  ])('%j is a voice, and says nothing of the language', (label) => {
    const cues = cuesOf(srt(...JA.map((text, at) => label.replace('0', at % 2) + text)));
    expect(cues.map(({ text }) => text)).toEqual(JA);
    expect(new Set(cues.map(({ speaker }) => speaker)).size).toBe(2);
  });

  test.each(['-气温是-5度', '-这件T-恤不错'])('%s has one speaker', (text) => {
    expect(zhOf(srt(...ZH, text)).at(-1)).toBe(text.slice(1));
  });

  test('a label that is a row of its own names the next row', () => {
    const rows = [
      'Default 0-2 {\\pos(200,870)}（母）',
      `Default 0-2 {\\pos(200,990)}${JA[0]}`,
      `Default 3-5 {\\pos(200,990)}（父）${JA[1]}`,
    ];
    expect(cuesOf(ass(rows))[0]).toMatchObject({ text: JA[0], speaker: '母', newSpeaker: true });
  });

  test.each([
    ['-谁啊-是我', '谁啊\n是我'],
    ['谁啊？-是我', '谁啊？\n是我'],
    ['－几点了？－7点', '几点了？\n7点'],
    ['—谁啊？—是我', '谁啊？\n是我'],
    ['-3个够吗\n-5个吧', '3个够吗\n5个吧'],
    ['- 3个够吗 - 5个吧', '3个够吗\n5个吧'],
    ['-我要看X-Men -好啊', '我要看X-Men\n好啊'],
    ['几岁了？\n-18岁', '几岁了？\n18岁'],
    ['-你几岁-18岁', '你几岁\n18岁'],
    ['-走吧-OK', '走吧\nOK'],
    ['-OK-走吧', 'OK\n走吧'],
    ['-好吧...-走吧', '好吧...\n走吧'],
    ['−“好”−走吧', '“好”\n走吧'],
    ['-等2-3天吧 -好啊', '等2-3天吧\n好啊'],
  ])('two speakers in %j', (text, expected) => {
    expect(cuesOf(srt(...ZH, text)).at(-1)).toMatchObject({ text: expected, turn: true });
  });
});

test.each([
  '[ドアが\n閉まる音]',
  '［ドアが\n閉まる音］',
  '【ドアが\n閉まる音】',
  '〔ドアが\n閉まる音〕',
  '* ドアが\n閉まる音 *',
  '-[ドアが\n閉まる音]',
])('the sound %j goes', (sound) => expect(jaOf(srt(...JA.slice(0, 4), `${sound}\n${JA[4]}`))).toEqual(JA));

describe('readings', () => {
  test.each([
    '{\\fs30}れいぞうこ たまご\\N{\\fs60}冷蔵庫に卵があるよ',
    '{\\fscx50\\fscy50}れいぞうこ\\N{\\r}冷蔵庫に卵があるよ',
    '冷蔵庫{\\fs30}れいぞうこ{\\fs60}に卵があるよ',
    '[冷蔵庫/れいぞうこ]に卵があるよ',
    '{\\ytruby8}[冷蔵庫/れいぞうこ]に[卵/たまご]があるよ',
  ])('%s', (text) => expect(jaOf(ass(spoken('JP', JA.with(1, text))))).toEqual(JA));

  test.each([
    '<font face="A" size="36"><font size="18">れいぞうこ</font>\n冷蔵庫に卵があるよ</font>',
    '<font size=18>れいぞうこ</font>\n冷蔵庫に卵があるよ',
    '<font size="36">冷蔵庫に</font>\n<font size="18">たまご</font>\n<font size="36">卵があるよ</font>',
  ])('%j', (text) => expect(jaOf(srt(...JA.with(1, text))).map((line) => line.replace('\n', ''))).toEqual(JA));

  test('small Japanese under large Chinese is no reading', () => {
    const lines = [...ZH.map((text, at) => `${text}\\N{\\fs30}${JA[at]}`), '谢谢\\N{\\fs30}ありがとう'];
    expect(jaOf(ass(spoken('Default', lines)))).toEqual([...JA, 'ありがとう']);
  });
});

describe('ASS, as libass shows it', () => {
  test.each([
    ['看见{\\alpha&HFF&}隐藏{\\alpha}了吗', '看见了吗'],
    ['{\\1a&HFF&\\3a&HFF&\\4a&HFF&}隐藏{\\r}看见了吗', '看见了吗'],
    ['{\\1a&HFF&\\bord0\\shad0}隐藏{\\1a&H00&}看见了吗', '看见了吗'],
    ['{\\t(\\fscx110)}看见了吗{\\alpha&HFF&}隐藏', '看见了吗'],
    ['{\\fscx0}隐藏{\\fscx100}看见了吗', '看见了吗'],
    ['{\\1a&HFF&\\bord2}只有边框的字', '只有边框的字'],
    ['{\\alpha&HFF&\\t(0,300,\\alpha&H00&)}慢慢出现的字', '慢慢出现的字'],
    ['{\\alpha&H80&}半透明的字', '半透明的字'],
    ['这是集合\\{甲\\}的元素', '这是集合{甲}的元素'],
  ])('%s', (text, shown) => expect(zhOf(ass(spoken('Default', [...ZH, text]))).at(-1)).toBe(shown));

  test.each(['甲,乙,0,0,0,,', ',0,0,0,0,,', ',0,0,0,,,'])('a field too many: %s', (fields) => {
    expect(
      zhOf(`${ass(spoken('Default', ZH))}\nDialogue: 0,0:00:20.00,0:00:22.00,Default,${fields}好啊,走吧`).at(-1),
    ).toBe('好啊,走吧');
  });

  test('a line whose parts are shown by turns is whole', () => {
    const parts = ['OP 20-22 晚风吹过{\\alpha&HFF&} 这个小镇', 'OP 21-23 {\\alpha&HFF&}晚风吹过{\\alpha} 这个小镇'];
    expect(zhOf(ass(spoken('Default', ZH), parts)).slice(5)).toEqual(['晚风吹过 这个小镇']);
  });

  test('lyrics that share a place and a moment are parted by their order in the file', () => {
    const lines = ['星光落在我的窗前', '晚风吹过小镇了'].map((text, line) =>
      drawn('OP~fx', text, (at) => [[20 + line + at / 20, 24 + line * 2 + at / 20]]),
    );
    expect(zhOf(ass(spoken('Default', ZH), lines)).slice(5)).toEqual(['星光落在我的窗前', '晚风吹过小镇了']);
  });
});

describe('one line in many events', () => {
  const stepwise = (write) =>
    JA.map((text, line) => [...text].map((_, at) => cue(line * 5 + at / 4, line * 5 + (at + 1) / 4, write(text, at))));
  const lit = (open, close) => (text, at) => text.slice(0, at) + open + text[at] + close + text.slice(at + 1);

  test.each([
    ['colour', lit('<font color="#00ff00">', '</font>')],
    ['bold', lit('<b>', '</b>')],
    ['growing', (text, at) => text.slice(0, at + 1)],
    ['a word each', (text, at) => text[at]],
  ])('%s', (_, write) => {
    const cues = cuesOf(vtt(stepwise(write)));
    expect(cues.map(({ text }) => text)).toEqual(JA);
    expect(cues[0].time).toEqual({ start: 0, end: JA[0].length * 250 });
  });

  test('a cue is cut at a segment whose clock starts again', () => {
    const segment = (seconds, ...cues) =>
      [`WEBVTT\nX-TIMESTAMP-MAP=MPEGTS:${seconds * 90_000},LOCAL:00:00:00.000\n`, ...cues].join('\n');
    const file = segment(10, cue(4.5, 6.006, JA[0])) + segment(16.006, cue(0, 1, JA[0]), cue(2, 3, JA[1]));
    expect(cuesOf(file).map(({ time }) => time)).toEqual([
      { start: 4500, end: 7006 },
      { start: 8006, end: 9006 },
    ]);
  });

  test('a cue is cut at a segment of NTSC frames', () => {
    const file = vtt(cue(1.2, 2.3, JA[0]), cue(4.5, 6.006, JA[1]), cue(6.006, 7.1, JA[1]));
    expect(jaOf(file)).toEqual(JA.slice(0, 2));
  });

  test('a line that is said twice stays twice', () => {
    expect(jaOf(vtt(cue(1.2, 2.3, JA[4]), cue(2.3, 3.4, JA[4])))).toEqual([JA[4], JA[4]]);
  });
});

test('a cue that version 0.1 could not read leaves the others their numbers', () => {
  const file = srt(...JA).replace('00:00:03,000', '00:00:03,000.0000000000005');
  expect(cuesOf(file).map(({ event }) => event)).toEqual([0, 4, 1, 2, 3]);
});

describe('scripts', () => {
  test('a slip into traditional characters is mended, also inside a line', () => {
    const lines = [...ZH, '這個蛋包飯真好吃', '我们明天再來吧', ...ZH];
    expect(zhOf(srt(...lines)).slice(5, 7)).toEqual(['这个蛋包饭真好吃', '我们明天再来吧']);
  });

  test('one traditional character in a simplified track is meant', () => {
    expect(zhOf(srt(...ZH, '这个字写作「龍」')).at(-1)).toBe('这个字写作「龍」');
  });
});

test('a list of fonts is no text in two languages', () => {
  const list = [
    'FZLanTingYuan <方正兰亭圆>',
    'A-OTF Jun Pro <じゅん>',
    'HYQiHei <汉仪旗黑>',
    'FOT-Seurat Pro <スーラ>',
  ];
  expect(read(list.join('\n')).tracks).toHaveLength(1);
});

test.each([
  (ja, zh) => `${ja} / ${zh}`,
  (ja, zh) => `${ja} ${zh}`,
  (ja, zh) => `${ja}【${zh}】`,
  (ja, zh) => `${ja} (${zh})`,
])('lyrics with their translation on the line: %s', (write) => {
  const file = JA.map((ja, at) => `[00:${10 + at * 3}.00]${write(ja, ZH[at])}`).join('\n');
  expect(textsOf(read(file))).toEqual({ ja: JA, zh: ZH });
});

test.each(['小春（こはる）', '小春（xiǎo chūn）', '小春（ㄒㄧㄠˇ ㄔㄨㄣ）'])(
  'Chinese loses the reading in %s',
  (word) => {
    expect(zhOf(srt(...ZH, `我是${word}啊`)).at(-1)).toBe('我是小春啊');
  },
);
