import { Problem } from '../../base/errors';
import { bySide, type Pair } from '../../model/pair';
import { messages } from './messages';
import type { Table } from './table';
import { linesOfChunk, type TextFile } from './text';

async function countLines({ chunks }: TextFile): Promise<{ all: number; filled: number }> {
  let [all, filled] = [0, 0];
  for await (const chunk of chunks()) {
    const lines = linesOfChunk(chunk);
    const last = lines.findLastIndex((line) => line.trim());
    if (last >= 0) filled = all + last + 1;
    all += lines.length;
  }
  return { all, filled };
}

/** Two files read line for line. Only empty lines at the end may make their lengths differ. */
export async function parallelTable(files: Pair<TextFile>, names: Pair<string>): Promise<Table> {
  const [a, b] = await Promise.all(files.map(countLines));
  if (Math.max(a.filled, b.filled) > Math.min(a.all, b.all)) {
    throw new Problem(messages.unequalLines(names, [a.filled, b.filled]));
  }
  return {
    async *rows() {
      const readers = bySide((side) => files[side].chunks());
      const waiting: string[][] = [[], []];
      for (;;) {
        for (const [side, reader] of readers.entries()) {
          if (waiting[side].length) continue;
          const { done, value } = await reader.next();
          if (done) return;
          waiting[side] = linesOfChunk(value);
        }
        const count = Math.min(waiting[0].length, waiting[1].length);
        const [left, right] = waiting.map((lines) => lines.splice(0, count));
        yield left.map((line, at) => [line, right[at]]);
      }
    },
  };
}
