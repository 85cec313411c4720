import { describe, expect, test } from 'vitest';
import { REASONS } from '../reasons';
import { ass, drawn, JA, read, spoken, srt, textsOf, ZH } from '../testing';

const zh = spoken('Default', ZH);
const ja = spoken('JP', JA);
const frames = Array.from(
  { length: 5 },
  (_, at) => `Default ${20 + at / 10}-${20.1 + at / 10} {\\pos(${900 + at},950)}出口`,
);

/** The screens of roll-up captions with so many rows. */
const rolling = (texts, rows) => texts.map((_, at) => texts.slice(Math.max(0, at + 1 - rows), at + 1).join('\n'));

/** For each rule, a file with one event or more that it must take, besides dialogue that it must leave. */
const FIXTURES = {
  comment: ass(zh, '#Default 0-2 今天吃啥'),
  generated: ass(zh, '#OP~karaoke 20-24 {\\k50}晚{\\k50}风', 'OP~fx 19.7-24.3 {\\pos(900,1000)}晚'),
  drawing: ass(zh, 'Default 0-2 {\\p1}m 0 0 l 9 0{\\c&HFF&} 9 9 0 9'),
  overlong: ass(zh, `Default 20-22 ${'长'.repeat(3000)}`),
  karaoke: ass(
    zh,
    drawn('OP~fx', '晚风吹过小镇', () => [[20, 24]]),
  ),
  hidden: ass(zh, 'Default 20-22 {\\alpha&HFF&}占位的文字'),
  scrambled: ass(
    zh,
    drawn('OP~fx', '晚风吹过小镇', () => [[20, 24]]).flatMap((piece, at) => [
      piece,
      drawn('OP~fx', '星光落在窗前', () => [[20, 24, (x) => `\\pos(${x + 20},1000)`]])[at],
    ]),
  ),
  garbled: srt(...ZH, Buffer.from('今天天气真好').toString('latin1')),
  continued: `${srt(...ZH)}\n00:00:14,000 --> 00:00:15,000\n小心<u>别</u>切到手`,
  growing: ass(zh, 'OP 20-21 晚风{\\alpha&HFF&}吹过', 'OP 21-23 晚风吹过'),
  word: JSON.stringify({
    words: ZH.flatMap((text, line) =>
      [...text].map((word, at) => ({ word, start: line * 3 + at / 5, end: line * 3 + (at + 1) / 5 })),
    ),
  }),
  divider: ass(zh, 'Default 20-22 =====OP====='),
  empty: ass(zh, 'Default 20-22 {\\fad(1,1)}\\h'),
  'never-shown': ass(zh, 'Default 20-20 以下是片尾'),
  rolled: srt(...rolling(ZH, 2).flatMap((screen, at) => [screen, ZH[at]])),
  frame: ass(zh, frames),
  'chosen-style': [
    ass(zh, 'Other 20-22 出口'),
    { choices: { styles: [{ style: 'Other', found: 'zh', kind: 'sign' }] } },
  ],
  'style-name': ass(zh, 'Screen 20-22 出口'),
  scrolling: ass(zh, 'Default~Banner;8 20-40 下周停播一次'),
  credit: ass(zh, 'Default 20-22 翻译：甲　时轴：乙'),
  layer: ass(zh, `Default 0-2 {\\blur5}${ZH[0]}`),
  'second-script': ass(zh, spoken('TC', ['今天吃什麼', '冰箱裡還有雞蛋', '那就做蛋包飯吧'])),
  romaji: ass(zh, spoken('R', ['kimi no koe ga', 'kikoeru made', 'zutto matte iru'], 20)),
  'small-kana': ass(zh, ja, 'JP 3-5 {\\pos(800,950)\\fs28}れいぞうこ'),
  note: ass(zh, 'Default 6-8 注：一种用蛋皮包住炒饭的菜'),
  drawn: ass(zh, 'Default 3-5 {\\pos(500,400)}特价'),
  row: srt(...ZH) + JA.map((text, at) => `\n00:00:20,000 --> 00:00:22,000 line:${at}\n${text}\n`).join(''),
  sound: ass(zh, ja, 'JP 20-22 （ドアの音）'),
  furniture: `<html><nav>首页</nav><p>${ZH.join('</p><p>')}</p>`,
  wordless: [...ZH, '＊　＊　＊'].join('\n'),
};

describe.each(Object.keys(REASONS))('the rule %s', (rule) => {
  const [file, options] = [FIXTURES[rule]].flat();

  test('takes its events and leaves the dialogue', () => {
    const result = read(file, options);
    expect(result.aside.map((aside) => aside.rule)).toContain(rule);
    const dialogue = result.tracks
      .find(({ language }) => language === 'zh')
      .cues.filter(({ kind }) => kind === 'dialogue');
    expect(dialogue.map(({ text }) => text)).toEqual(ZH);
  });

  test.runIf(rule !== 'drawing' && rule !== 'empty')('gives way when the event is brought back', () => {
    const { event } = read(file, options).aside.find((aside) => aside.rule === rule);
    const { tracks } = read(file, { choices: { ...options?.choices, kept: [{ source: 0, event }] } });
    expect(tracks.flatMap(({ cues }) => cues).map((cue) => cue.event)).toContain(event);
  });
});

describe('roll-up captions', () => {
  test.each([2, 3, 4])('of %i rows give each row once', (rows) => {
    expect(textsOf(read(srt(...rolling(JA, rows))))).toEqual({ ja: JA });
  });

  test('as a video site writes them give each row once, at the time it is spoken', () => {
    const time = (seconds) => `00:00:${seconds.toFixed(3).padStart(6, '0')}`;
    const cues = JA.flatMap((text, at) => [
      `${time(3 * at)} --> ${time(3 * at + 2.99)} align:start position:0%\n${JA[at - 1] ?? ' '}\n${text[0]}<${time(3 * at + 1)}><c>${text.slice(1)}</c>`,
      `${time(3 * at + 2.99)} --> ${time(3 * at + 3)} align:start position:0%\n${text}\n `,
    ]);
    const [track] = read(['WEBVTT\nKind: captions', ...cues].join('\n\n')).tracks;
    expect(track.cues.map(({ time, text }) => [time.start, text])).toEqual(JA.map((text, at) => [3000 * at, text]));
  });

  test('are not taken from a line that is said again', () => {
    const screens = ['待って\nお願い', 'お願い\n行かないで', '行かないで', ...JA.map((text) => `ねえ\n${text}`)];
    const { ja } = textsOf(read(srt(...screens)));
    expect(ja.map((text) => text.replace(/\s/g, ''))).toEqual(screens.map((text) => text.replace(/\s/g, '')));
  });
});

describe('style names', () => {
  test.each(
    Object.entries({
      sign: ['Signs', 'Ep_Title', 'SCR-2', 'ZWBT', 'OnScreen', '屏幕字', '標題', 'biaoti', 'ED-Title', 'TS'],
      note: ['Notes', 'Cmt-TC', 'ZHUSHI', '注释', '註解', 'Tips'],
      credit: ['STAFF', 'OP-Credits', 'mianze', '制作信息', 'LOGO2'],
      reading: ['Rubi', 'CN-furigana', 'OP_Roma', '注音'],
      lyric: ['OPCN', 'ed - ch', 'opc', 'ZWOP', 'Insert-CH', 'IN_03_CH', 'show_edcn', '插曲', 'OP中文', 'OPchs'],
      dialogue: [
        'Text - CN',
        'Main',
        'Description',
        'Designer',
        'Inner',
        'Top',
        'Edward',
        '对白',
        '__proto__',
        'constructor',
      ],
    }).flatMap(([kind, names]) => names.map((name) => [name, kind])),
  )('%s holds %s', (name, kind) => {
    expect(read(ass(zh, `${name} 20-22 晚风吹过来了`)).styles.find(({ style }) => style === name).kind).toBe(kind);
  });

  test('a name does not set aside the only running text', () => {
    expect(textsOf(read(ass(spoken('Title', ZH))))).toEqual({ zh: ZH });
  });

  test('a song named after its title is still a song', () => {
    const talk = Array.from({ length: 30 }, (_, at) => `第${at}个是我的`);
    const song = [
      spoken('Hoshi-J', ['星を数えて', '夜を越えて', '君に会いに行く'], 100),
      spoken('Hoshi-C', ['数着星星', '越过黑夜', '去见你'], 100),
    ];
    expect(read(ass(spoken('Default', talk), song)).tracks.map(({ dialogue }) => dialogue)).toEqual([30, 0]);
  });
});

describe('signs in the style of the dialogue', () => {
  test.each([
    ['in mid-screen', 'Default 20-22 {\\pos(960,500)}营业中'],
    ['aligned to the middle', 'Default 20-22 {\\an5}营业中'],
    ['rotated', 'Default 3-5 {\\pos(900,950)\\frz12}营业中'],
    ['moving', 'Default 3-5 {\\move(900,100,1200,100)}营业中'],
    ['in its own font and size', 'Default 3-5 {\\an7\\fn宋体\\fs90\\fad(200,200)}营业中'],
    ['in a corner', 'Default 3-5 {\\pos(200,80)\\fs40}营业中'],
    ['lingering at the top', 'Default 0-12 {\\an8}周日 早晨'],
    ['lingering where it was placed', 'Default 0-12 {\\pos(960,60)}周日 早晨'],
    [
      'lingering with much to read',
      'Default 0-12 {\\an8}本店因内部装修 自下周一起暂停营业 给各位顾客带来不便 敬请各位谅解',
    ],
    [
      'tracked by hand',
      [0, 1, 2, 3].map((at) => `Default ${3 + at / 2}-${3.5 + at / 2} {\\pos(${900 + at * 9},100)}出口`),
    ],
    [
      'counting, in more frames than there is speech',
      Array.from({ length: 40 }, (_, at) => `Default ${20 + at / 10}-${20.1 + at / 10} {\\pos(900,950)}剩余${at}秒`),
    ],
    ['an episode’s title', 'Default 20-24 {\\fs90}第三话 蛋包饭'],
    ['typed out frame by frame', ['Default 20-20.04 {\\pos(900,950)}营', 'Default 20.04-20.08 {\\pos(900,950)}营业']],
    ['with the same words as a line', `Default 0-9 {\\pos(300,300)}${ZH[1]}`],
  ])('%s', (_, sign) => {
    expect(textsOf(read(ass(zh, sign)))).toEqual({ zh: ZH });
    expect(textsOf(read(ass(zh, ja, sign)))).toEqual({ zh: ZH, ja: JA });
  });

  test('a title in both languages', () => {
    const title = ['Default 20-24 {\\pos(960,500)}开店的早晨', 'JP 20-24 {\\pos(960,580)}開店の朝'];
    expect(textsOf(read(ass(zh, ja, title)))).toEqual({ zh: ZH, ja: JA });
  });

  test.each(['{\\an8}', '{\\pos(960,60)}', '{\\pos(1500,1040)}', '{\\i1\\fad(200,0)}', '{\\fs40}', '{\\c&HFF&\\frz0}'])(
    'speech under %s stays',
    (tags) => {
      expect(textsOf(read(ass(zh, `Default 20-22 ${tags}我回来了`))).zh).toEqual([...ZH, '我回来了']);
    },
  );

  test('a song over the dialogue, in its style, stays', () => {
    const song = ['数着星星', '越过黑夜', '前去见你'];
    const lines = song.map((text, at) => `Default ${at * 7}-${at * 7 + 7} {\\an7\\fad(500,500)}${text}`);
    expect(textsOf(read(ass(zh, lines))).zh).toEqual(expect.arrayContaining(song));
  });

  test('what every line has is no evidence', () => {
    const styled = ZH.map((text) => `{\\pos(400,800)\\fn楷体\\fad(99,99)}${text}`);
    expect(textsOf(read(ass(spoken('Default', styled))))).toEqual({ zh: ZH });
  });

  test('two people who say the same at once are both kept', () => {
    expect(textsOf(read(ass(zh, 'Default 20-22 好', 'Default 20-22 {\\an8}好'))).zh).toEqual([...ZH, '好', '好']);
  });
});

describe('karaoke with no source line', () => {
  const SONG = ['慢慢走过 长长的桥', '慢慢说出 心里的话', '再见'];
  const move = (x) => `\\move(${x - 90},900,${x},1000)`;
  test.each([
    ['together', (from) => () => [[from, from + 4]]],
    ['staggered', (from) => (at) => [[from + at * 0.05, from + 4 + at * 0.05]]],
    ['overlapping the next line', (from) => (at) => [[from - 0.3 + at * 0.03, from + 4.3]]],
    ['appearing as sung', (from) => (at) => [[from + at * 0.45, from + 4]]],
    ['vanishing as sung', (from) => (at) => [[from, from + 0.4 + at * 0.45]]],
    [
      'with a lead-in and a lead-out',
      (from) => () => [
        [from - 0.3, from, move],
        [from, from + 4],
        [from + 4, from + 4.3],
      ],
    ],
    [
      'before, during and after being sung',
      (from) => (at) => [
        [from, from + 0.1 + at * 0.4],
        [from + 0.1 + at * 0.4, from + 0.5 + at * 0.4],
        [from + 0.5 + at * 0.4, from + 4],
      ],
    ],
    [
      'with a shadow',
      (from) => () => [
        [from, from + 4],
        [from, from + 4, (x) => `\\pos(${x + 3},1003)`],
      ],
    ],
    ['in a wave', (from) => (at) => [[from, from + 4, (x) => `\\pos(${x},${1000 + (at % 2) * 20})`]]],
    ['drifting', (from) => () => [[from, from + 4, (x) => `\\move(${x},1000,${x + 30},1000)`]]],
    [
      'scattering as it goes',
      (from) => (at) => [
        [from, from + 3],
        [from + 3, from + 4, (x) => `\\move(${x},1000,${x + at * 37},${800 + at * 31})`],
      ],
    ],
    [
      'lit up as it is sung',
      (from) => (at) => [
        [from, from + 4],
        [from + at * 0.3, from + 0.7 + at * 0.3, (x) => `\\pos(${x},985)`],
      ],
    ],
    ['vertical', (from) => () => [[from, from + 4, (x) => `\\pos(1800,${x - 400})`]]],
  ])('%s', (_, timing) => {
    for (const style of ['OP~fx', 'ED-CN', 'K1']) {
      const song = SONG.map((line, at) => drawn(style, line, timing(20 + at * 4)));
      const { cues } = read(ass(zh, song)).tracks[0];
      expect(cues.filter(({ kind }) => kind === 'lyric').map(({ text }) => text)).toEqual(SONG);
      expect(cues).toHaveLength(ZH.length + SONG.length);
    }
  });

  test('both languages in one style, on two rows', () => {
    const upper = () => [[20, 24, (x) => `\\pos(${x},930)`]];
    const song = [drawn('OP~fx', '長い橋を渡って', upper), drawn('OP~fx', '走过这座长桥', () => [[20, 24]])];
    expect(textsOf(read(ass(zh, ja, song)))).toEqual({ zh: [...ZH, '走过这座长桥'], ja: [...JA, '長い橋を渡って'] });
  });

  test('a whole line with a lead-in, and again in the style of its source', () => {
    const song = ['FX~fx 19.7-20 走过长桥', 'FX~fx 20-24 走过长桥', '#OP~karaoke 20-24 走过 长桥'];
    expect(textsOf(read(ass(zh, song))).zh).toEqual([...ZH, '走过长桥']);
  });

  test('syllables of several characters', () => {
    const song = [
      ['今日', 800],
      ['も', 881],
      ['ちょっ', 989],
      ['と', 1097],
    ].map(([text, x]) => `OP~fx 20-24 {\\pos(${x},1000)}${text}`);
    expect(textsOf(read(ass(ja, song))).ja.at(-1)).toBe('今日もちょっと');
  });

  test('readings inside a timed line', () => {
    expect(textsOf(read(ass(ja, 'OP 20-24 {\\k20}夜|よ{\\k20}#|る{\\k20}の{\\k40}橋|<はし'))).ja.at(-1)).toBe('夜の橋');
  });
});
