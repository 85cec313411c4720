// `--out FILE`: one file that a command writes as it goes.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openAsBlob,
  openSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { startsAsBackup } from '../formats/backup';
import type { InputFile } from '../model/input';
import { OWN_INPUT, Replacement } from './replacement';
import { fileId, isSameFile } from './same-file';
import { FileError, print, SYSTEM_CAUSES } from './terminal';

type Chunks<Chunk> = AsyncIterable<Chunk> | Iterable<Chunk>;

/** Enough for a first line. */
const START = 1 << 16;

/** A pipe or a device, which cannot be replaced. */
export const isStream = (path: string): boolean => existsSync(path) && !statSync(path).isFile();

/** A link stays, and the file that it leads to is written. */
export const targetOf = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path);

/** Finds before the work, and not after it, that the file is open in Excel or cannot be made. */
export function checkWritable(path: string): void {
  const present = statSync(path, { throwIfNoEntry: false });
  if (present?.isDirectory() || /[/\\]$/.test(path)) throw new FileError(path, SYSTEM_CAUSES.EISDIR);
  if (isStream(path)) return;
  if (present) closeSync(openSync(path, 'r+'));
  mkdirSync(dirname(path), { recursive: true });
  accessSync(dirname(targetOf(path)), constants.W_OK);
}

/** The file is whole, or as it was. `beforeCommit` may throw to keep it so. */
export async function writeOut(
  path: string,
  chunks: Chunks<Uint8Array | string>,
  beforeCommit?: () => void,
): Promise<void> {
  if (isStream(path)) return writeFile(path, chunks);
  const replacement = new Replacement();
  // Not before the first chunk, which may take long: until there is a file to remove, Ctrl+C need not wait its turn.
  let write: ReturnType<Replacement['create']> | undefined;
  for await (const chunk of chunks) {
    write ??= replacement.create(targetOf(path));
    write(chunk);
    // Gives Ctrl+C its turn.
    await setImmediate();
  }
  if (!write) replacement.create(targetOf(path));
  beforeCommit?.();
  replacement.commit();
}

/** To the file, or else to standard output. A command that has failed and found nothing leaves the file as it was. */
export async function writeLines(out: string | undefined, chunks: Chunks<string>): Promise<void> {
  let isEmpty = true;
  async function* watched(): AsyncGenerator<string> {
    for await (const chunk of chunks) {
      isEmpty &&= !chunk;
      yield chunk;
    }
  }
  if (out === undefined) for await (const chunk of chunks) await print(chunk);
  else
    await writeOut(out, watched(), () => {
      if (isEmpty && process.exitCode) throw new FileError(out, NOTHING_TO_WRITE);
    });
}

export const NOTHING_TO_WRITE = 'There is nothing to write, so it was not written.';

const IS_LIBRARY = 'It is a library, whose work would be lost. Choose another place for --out.';

async function holdsLibrary(path: string): Promise<boolean> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  return startsAsBackup(new Uint8Array(await (await openAsBlob(path)).slice(0, START).arrayBuffer()));
}

/**
 * A folder that is read may hold what the command wrote last time, whose start matches `output`, and which is no
 * input. Any other input must not be written over, and nor must a library.
 */
export async function withoutOutput(
  inputs: readonly InputFile[],
  paths: readonly string[],
  out: string | undefined,
  output: RegExp,
): Promise<readonly InputFile[]> {
  if (out === undefined) return inputs;
  checkWritable(out);
  if (await holdsLibrary(out)) throw new FileError(out, IS_LIBRARY);
  const id = !isStream(out) && fileId(out);
  const same = id ? inputs.filter(({ path }) => fileId(path) === id) : [];
  if (!same.length) return inputs;
  const start = await same[0].blob.slice(0, START).text();
  if (paths.some((path) => isSameFile(path, out)) || (start && !output.test(start)))
    throw new FileError(out, OWN_INPUT);
  return inputs.filter((input) => !same.includes(input));
}
