import { extract } from '.';

const clock = (seconds) => new Date(Math.round(seconds * 1000)).toISOString().slice(11, 23);

/** An ASS file, 1920 by 1080, from lines such as `'JP 1-3 text'`. `#JP` is a comment; `JP~fx` has an effect. */
export function ass(...lines) {
  const events = lines.flat(2).map((line) => {
    const [, comment, style, effect = '', start, end, text] = /^(#?)(.+?)(?:~(.+?))? ([\d.]+)-([\d.]+) ?(.*)$/s.exec(
      line,
    );
    const times = [start, end].map((time) => clock(time).slice(1, -1));
    return { style, line: `${comment ? 'Comment' : 'Dialogue'}: 0,${times},${style},,0,0,0,${effect},${text}` };
  });
  const styles = [...new Set(events.map(({ style }) => style))].map((style) => `Style: ${style},60,100,2`);
  const head = [
    '[Script Info]',
    'PlayResX: 1920',
    'PlayResY: 1080',
    '[V4+ Styles]',
    'Format: Name, Fontsize, ScaleY, Alignment',
  ];
  return [...head, ...styles, '[Events]', ...events.map(({ line }) => line)].join('\n');
}

/** An SRT file with a cue every three seconds. */
export const srt = (...texts) =>
  texts
    .map((text, at) => `${at + 1}\n${clock(at * 3)} --> ${clock(at * 3 + 2)}\n${text}\n`.replace(/(:\d\d)\./g, '$1,'))
    .join('\n');

export const read = (text, options, name = 'file') => extract(name, new TextEncoder().encode(text), options);

export const textsOf = ({ tracks }) =>
  Object.fromEntries(tracks.map(({ language, cues }) => [language, cues.map(({ text }) => text)]));

export const ZH = ['今天吃什么', '冰箱里还有鸡蛋', '那就做蛋包饭吧', '我来切洋葱', '小心别切到手'];
export const JA = [
  '今日は何を食べる？',
  '冷蔵庫に卵があるよ',
  'じゃあオムライスにしよう',
  '玉ねぎは私が切るね',
  '手を切らないでね',
];

/** The texts as lines for `ass`, one every three seconds. */
export const spoken = (style, texts, from = 0) =>
  texts.map((text, at) => `${style} ${from + at * 3}-${from + at * 3 + 2} ${text}`);

/** A lyric drawn one character an event. `draw(at)` gives each character's events as `[start, end, tags?]`. */
export const drawn = (style, text, draw) =>
  [...text].flatMap((letter, at) =>
    draw(at).map(([start, end, tags]) => {
      const x = 960 + (at - text.length / 2) * 54;
      return `${style} ${start.toFixed(2)}-${end.toFixed(2)} {${tags?.(x) ?? `\\pos(${x},1000)`}}${letter}`;
    }),
  );

export const jaOf = (file) => textsOf(read(file)).ja;
export const zhOf = (file) => textsOf(read(file)).zh;
export const cuesOf = (file) => read(file).tracks[0].cues;
export const cue = (start, end, text, settings = '') => `${clock(start)} --> ${clock(end)} ${settings}\n${text}\n`;
export const vtt = (...cues) => ['WEBVTT\n', ...cues.flat(2)].join('\n');
