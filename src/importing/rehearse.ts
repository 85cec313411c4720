// Code that runs for the first time must be compiled, with its patterns and tables, and that is much of the wait for two
// files. A worker that is started ahead of need gets it done on a made-up episode, while the person looks for the files.
import { importTasks } from './tasks';

const LINES = [
  ['今天的会议从几点开始？', '（田中）今日の会議は何時から？'],
  ['我记得是下午三点 不过', 'たしか午後３時からだけど…'],
  ['资料还没有准备好', 'まだ資料ができてないんです。'],
  ['啊 那就拜托你了！', 'あっ、じゃあ お願いします！'],
];
const CUES = 120;

/** Minutes and seconds, at an uneven pace. */
const timeOf = (cue: number): string => new Date(cue * 3000 + ((cue * cue * 130) % 1700)).toISOString().slice(14, 19);

function madeUpFiles(): Record<string, string> {
  const cues = Array.from({ length: CUES }, (_, at) => ({
    start: timeOf(at),
    end: timeOf(at + 1),
    texts: LINES[at % LINES.length],
  }));
  const events = cues.map(({ start, end, texts }) => `Dialogue: 0:${start}.00,0:${end}.00,{\\be1}${texts[0]}\n`);
  const blocks = cues.map(({ start, end, texts }) => `00:${start},300 --> 00:${end},100\n${texts[1]}\n\n`);
  return { 'zh.ass': `[Events]\nFormat: Start, End, Text\n${events.join('')}`, 'ja.srt': blocks.join('') };
}

/** Reads and aligns the made-up episode. Nothing is stored. */
export async function rehearseImport(): ReturnType<typeof importTasks.align> {
  const scanned = await Promise.all(
    Object.entries(madeUpFiles()).map(([name, text]) =>
      importTasks.scanFile(name, new TextEncoder().encode(text), { deflate: false }),
    ),
  );
  const contents = scanned.map(({ content }) => content);
  await importTasks.judge(contents, ['zh', 'ja']);
  return importTasks.align(contents, ['zh', 'ja']);
}
