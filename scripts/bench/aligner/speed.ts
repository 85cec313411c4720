// `awase align` from bytes to pairs, in a process of its own: a batch of episodes, and one very long one.
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { madeUpLines, srtOf, type Line } from '../../samples/subtitles';
import { goldFolders } from '../../train/gold';
import { measureCommand } from '../command';

const MADE_UP = 80;
/** One episode in ten is heavily typeset. */
const TYPESET = { every: 10, bytes: 1.5e6 };

const stamp = (time: number): string => new Date(time).toISOString().slice(12, 22);
const event = (start: number, end: number, style: string, text: string): string =>
  `Dialogue: 0,${stamp(start)},${stamp(end)},${style},,0,0,0,,${text}\n`;

/** The lines as ASS, under signs that are tracked frame by frame. */
function typeset(lines: readonly Line[]): string {
  let text = '[Script Info]\nPlayResX: 1920\nPlayResY: 1080\n[Events]\n';
  for (const line of lines) text += event(line.start, line.start + line.duration, 'Default', line.text);
  for (let frame = 0; text.length < TYPESET.bytes; frame++) {
    const tags = `\\an5\\pos(${400 + (frame % 900)},${300 + (frame % 70)})\\frz${frame % 9}.31\\fscx104.2\\fscy104.2\\blur0.8\\c&H3A4F66&\\fs64`;
    text += event(40 * frame, 40 * frame + 40, 'Sign', `{${tags}}第${Math.floor(frame / 120)}号仓库`);
  }
  return text;
}

function writeMadeUp(folder: string, number: number, cues: number, heavy = false): void {
  const [zh, ja] = madeUpLines(number, cues);
  writeFileSync(join(folder, `Made Up - ${number}.zh.${heavy ? 'ass' : 'srt'}`), heavy ? typeset(zh) : srtOf(zh));
  writeFileSync(join(folder, `Made Up - ${number}.ja.srt`), srtOf(ja));
}

/** Returns how many episodes it wrote: the real ones that come as two files or else made-up ones, and the typeset ones. */
function writeBatch(folder: string, data?: string): number {
  const filesIn = (from: string) => readdirSync(from).filter((name) => name !== 'gold.json');
  const real = data ? goldFolders(data).filter((from) => filesIn(from).length === 2) : [];
  real.forEach((from, at) => {
    for (const name of filesIn(from))
      copyFileSync(join(from, name), join(folder, `Real - ${at + 1}.${name.slice(0, 2)}${extname(name)}`));
  });
  const count = data ? Math.round(real.length / (TYPESET.every - 1)) : MADE_UP;
  for (let number = 1; number <= count; number++)
    writeMadeUp(folder, number, 350, !!data || number % TYPESET.every === 0);
  return real.length + count;
}

export function speed(data?: string): void {
  const root = mkdtempSync(join(tmpdir(), 'awase-aligner-'));
  const [batch, long] = [join(root, 'batch'), join(root, 'long')];
  try {
    [batch, long].forEach((folder) => mkdirSync(folder));
    const episodes = writeBatch(batch, data);
    writeMadeUp(long, 1, 20_000);
    const { cpuSeconds, ...rest } = measureCommand('align', batch);
    console.log(`A batch of ${episodes}:`, {
      cpuMillisecondsEach: Math.round((1000 * cpuSeconds) / episodes),
      ...rest,
    });
    console.log('20,000 cues a side:', measureCommand('align', long));
  } finally {
    rmSync(root, { recursive: true });
  }
}
