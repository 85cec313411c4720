// Results go to standard output; progress, notes and failures to standard error.
import { once } from 'node:events';
import { causeOf } from '../base/errors';
import { plural, type Message } from '../base/message';
import type { OnProgress } from '../base/progress';
import type { LeftOut } from '../corpus/pairs';
import type { Log } from '../services/importing/sources';

const CLEAR_LINE = process.stderr.isTTY ? '\r\x1b[K' : '';

/** Waits for a slow reader, so that output never piles up in memory. */
export async function print(text: string): Promise<void> {
  if (process.stdout.isTTY) process.stderr.write(CLEAR_LINE);
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Control characters in a file's name must not reach the terminal. */
export function note(text: string): void {
  process.stderr.write(`${CLEAR_LINE}${text.replace(/\p{Cc}/gu, ' ')}\n`);
}

/** Names a file that could not be used. The command goes on, and ends with status 1. */
export function refuse(path: string, cause: Message): void {
  note(`${path}: ${cause.en}`);
  process.exitCode = 1;
}

export function fail(error: unknown): void {
  refuse('awase', causeOf(error));
}

/** Shows a percentage on a terminal, and nothing in a log. */
export function progress(label: string): OnProgress {
  let shown = -1;
  return (done, total) => {
    const percent = Math.floor((100 * done) / (total || 1));
    if (!process.stderr.isTTY || percent === shown) return;
    shown = percent;
    process.stderr.write(done < total ? `${CLEAR_LINE}${label} ${percent}%` : CLEAR_LINE);
  };
}

export function stopQuietlyOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') fail(error);
      process.exit();
    });
  }
}

export const log: Log = { note: (path, message) => note(`${path}: ${message.en}`), refuse, progress };

export function noteLeftOut({ doubtful, incomplete }: LeftOut): void {
  if (doubtful) note(`${plural(doubtful, 'doubtful pair')} left out; --all includes them.`);
  if (incomplete) note(`${plural(incomplete, 'incomplete sentence')} left out; --all includes them.`);
}
