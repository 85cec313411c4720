// npm run bench -- reading [FOLDER]
// Times one file's way from bytes to cues: made-up files of each kind, and every subtitle file under FOLDER.
import { readFileSync } from 'node:fs';
import { median } from '../../src/base/collections';
import { causeOf } from '../../src/base/errors';
import { extract } from '../../src/extract';
import { madeUpLines, srtOf } from '../samples/subtitles';
import { subtitleFilesIn } from './subtitle-files';

const HEAD = '[Script Info]\nPlayResX: 1920\nPlayResY: 1080\n[Events]\n';
const clock = (milliseconds: number): string => new Date(milliseconds).toISOString().slice(12, 22);
const event = (start: number, end: number, style: string, text: string, effect = ''): string =>
  `Dialogue: 0,${clock(start)},${clock(end)},${style},,0,0,0,${effect},${text}\n`;
const times = (count: number, make: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => make(at)).join('');

const bilingual = (pairs: number): string =>
  HEAD +
  madeUpLines(1, pairs)
    .flatMap((lines, side) =>
      lines.map(({ start, duration, text }) => event(start, start + duration, side ? 'JP' : 'CN', text)),
    )
    .join('');

/** An episode, and songs of twelve characters a line, each character on five animated layers. */
function karaoke(events: number, withSource: boolean): string {
  const LYRIC = '星を数えて夜の橋を渡ろう';
  const line = (at: number): string => {
    const start = at * 4000;
    const source = event(start, start + 4000, 'OP', LYRIC, 'karaoke').replace('Dialogue', 'Comment');
    const pieces = times(60, (piece) => {
      const [x, delay] = [600 + (piece % 12) * 54, (piece % 12) * 20];
      const tags = `\\an5\\pos(${x},1000)\\fad(150,150)\\bord3\\blur2\\3c&H49BFFC&\\t(${delay},${at + 300},\\fscx120\\fscy120\\1a&HFF&)`;
      return event(start + delay, start + delay + 4000, 'OP', `{${tags}}${LYRIC[piece % 12]}`, 'fx');
    });
    return withSource ? source + pieces : pieces;
  };
  return bilingual(300) + times(Math.round((events - 600) / 60), line);
}

const USUAL: Record<string, () => string> = {
  'Bilingual ASS, 600 events': () => bilingual(300),
  'SRT, 400 cues': () => srtOf(madeUpLines(1, 400)[1]),
  '30,000 events, karaoke with source lines': () => karaoke(30_000, true),
  '30,000 events, karaoke to rebuild': () => karaoke(30_000, false),
  'Text, 10,000 sentences': () =>
    madeUpLines(1, 10_000)[1]
      .map(({ text }, at) => `${text}。${at % 5 ? '' : '\n'}`)
      .join(''),
};

/** Files on which a careless reader takes quadratic time. Each is timed at two sizes. */
const HOSTILE: Record<string, (size: number) => string> = {
  'A run of {': (size) => HEAD + event(0, 1000, 'A', '{'.repeat(size * 10)),
  'Spaces in Script Info': (size) => `[Script Info]\nTitle${' '.repeat(size * 10)}a\n${event(0, 1000, 'A', '好')}`,
  'Spaces in a tag': (size) => HEAD + event(0, 1000, 'A', `{\\pos(1${' '.repeat(size * 10)}2)}好`),
  'Nested transforms': (size) => HEAD + event(0, 1000, 'A', `{${'\\t('.repeat(size * 3)}}好`),
  'Events at one moment': (size) =>
    HEAD + times(size, (at) => event(0, 1000, 'A', `${at % 2 ? '这是' : 'これは'}${at}`)),
  'One text all over the screen': (size) =>
    HEAD + times(size, (at) => event(0, 1000, 'A', `{\\pos(${at % 1920},${at % 1080})}好`)),
  'Open brackets': (size) => times(size / 100, () => `00:00:01,000 --> 00:00:02,000\nあ${'（[<'.repeat(330)}\n`),
  'Paragraphs of TTML': (size) => `<tt>${times(size / 2, (at) => `<p begin="${at}s" dur="1s">好${at}</p>`)}</tt>`,
  'Spaces in TTML': (size) => `<tt><p begin="1s" dur="1s">好${' \n'.repeat(size * 5)}a</p></tt>`,
  'Open tags in SAMI': (size) => `<sami>${'<sync start=1><p <!-'.repeat(size)}`,
  'Stamps on one line of LRC': (size) => `${'[00:01.00]'.repeat(size / 2)}好`,
  'Lists in JSON': (size) =>
    JSON.stringify({
      words: [{ start: 1, word: '好' }],
      all: Array.from({ length: size }, () => ({ a: [{ b: [1] }] })),
    }),
  'Digits in a transcript': (size) => `[00:01 -> 00:02] 好\n${'1'.repeat(size * 10)}`,
  'A text with no full stop': (size) => 'Dr. '.repeat(size * 2),
};

/** The median of several runs, in milliseconds of processor time. */
function timed(name: string, bytes: Uint8Array, runs: number): number {
  const run = (): number => {
    const before = process.cpuUsage();
    try {
      extract(name, bytes);
    } catch (error) {
      console.log(`${name}: ${causeOf(error).en}`);
    }
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  };
  return median(Array.from({ length: runs }, run))!;
}

const ms = (time: number): string => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

const [folder] = process.argv.slice(2);
if (folder) {
  const names = subtitleFilesIn(folder);
  const each = names.map((name) => timed(name, readFileSync(name), 1)).sort((a, b) => a - b);
  const [middle, high, most] = [0.5, 0.9, 1].map((share) => ms(each[Math.ceil(each.length * share) - 1]));
  console.log(`${names.length} files, once each: median ${middle}, 90th percentile ${high}, slowest ${most}`);
}
for (const [name, make] of Object.entries(USUAL)) {
  const bytes = Buffer.from(make());
  console.log(
    `${name} (${Math.round(bytes.length / 1000)} KB): ${ms(timed(name, bytes, bytes.length < 1e5 ? 31 : 5))}`,
  );
}
for (const [name, make] of Object.entries(HOSTILE)) {
  const [small, large] = [20_000, 80_000].map((size) => ms(timed(name, Buffer.from(make(size)), 3)));
  console.log(`${name}: ${small}; four times as large: ${large}`);
}
