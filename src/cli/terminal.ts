// Results go to standard output; progress, notes and failures to standard error.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { causeOf } from '../base/errors';
import { plural, type Message } from '../base/message';
import { timeLeft, timeLeftEstimator, type OnProgress } from '../base/progress';
import type { LeftOut } from '../corpus/pairs';
import type { Log } from '../services/importing/sources';

const CLEAR_LINE = process.stderr.isTTY ? '\r\x1b[K' : '';

const PROGRESS_INTERVAL = 100;

/** Waits for a slow reader, so that output never piles up in memory. */
export async function print(text: string): Promise<void> {
  if (process.stdout.isTTY) process.stderr.write(CLEAR_LINE);
  // Node's own stream for a file takes a short write, as on a full disk, for a whole one.
  if (!(process.stdout instanceof Socket)) return writeFileSync(1, text);
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Control characters in a file's name must not reach the terminal. */
export function note(text: string): void {
  process.stderr.write(`${CLEAR_LINE}${text.replace(/\p{Cc}/gu, ' ')}\n`);
}

/** Names a file that could not be used. The command goes on, and ends with status 1. */
export function refuseFile(path: string, cause: Pick<Message, 'en'>): void {
  note(`${path}: ${cause.en}`);
  process.exitCode = 1;
}

/** Ends the command, with status 1 and a line that names the file. */
export class FileError extends Error {
  constructor(
    readonly path: string,
    cause: string,
  ) {
    super(cause);
  }
}

const NO_ROOM = 'The disk is full: there is no room left to write.';
const IN_USE = 'It is open in another program, or protected. Close it there, and run the command again.';

export const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  EACCES: 'Permission is denied.',
  EISDIR: 'It is a folder, where a file is needed.',
  ENOTDIR: 'A file stands where a folder is needed.',
  EEXIST: 'A file stands where a folder is needed.',
  EROFS: 'The disk is read-only.',
  EBUSY: IN_USE,
  EPERM: IN_USE,
  ENOSPC: NO_ROOM,
  EDQUOT: NO_ROOM,
  EFBIG: NO_ROOM,
};

export function fail(error: unknown): void {
  const { code = '', path = 'awase' } = Object(error) as NodeJS.ErrnoException;
  refuseFile(path, { en: error instanceof FileError ? error.message : (SYSTEM_CAUSES[code] ?? causeOf(error).en) });
}

/** Shows a percentage and the time left on a terminal, and nothing in a log. */
export function progress(label: string): OnProgress {
  const estimate = timeLeftEstimator();
  let shownAt = 0;
  return (done, total) => {
    if (!process.stderr.isTTY || (done < total && Date.now() - shownAt < PROGRESS_INTERVAL)) return;
    shownAt = Date.now();
    const share = done / (total || 1);
    const seconds = estimate(share);
    const line = `${label} ${Math.floor(100 * share)}%${seconds === undefined ? '' : `, ${timeLeft(seconds).en}`}`;
    process.stderr.write(CLEAR_LINE + (done < total ? line : ''));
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

export const log: Log = { note: (path, message) => note(`${path}: ${message.en}`), refuse: refuseFile, progress };

export function noteLeftOut({ doubtful, incomplete }: LeftOut): void {
  if (doubtful) note(`${plural(doubtful, 'doubtful pair')} left out; --all includes them.`);
  if (incomplete) note(`${plural(incomplete, 'incomplete sentence')} left out; --all includes them.`);
}
