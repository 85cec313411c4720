// The one way in which the command writes files: aside first, and then into place, all of them or none.
import {
  closeSync,
  fchmodSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { constants } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { entryId, fileId } from './same-file';
import { FileError, SYSTEM_CAUSES } from './terminal';

/** A folder of unfinished files. Its process's id is in the name. */
const ASIDE = /^\.building-(\d+)-\w{6}$/;
const ENDING_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;

export const OWN_INPUT = 'The command would write over its own input. Choose another place for --out.';

export const isAside = (name: string): boolean => ASIDE.test(name);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

const asides = new Set<string>();
const prepared = new Set<string>();

function removeAside(aside: string): void {
  rmSync(aside, { recursive: true, force: true, maxRetries: 3 });
  asides.delete(aside);
}

/** Makes the folder, and removes what commands left there that were killed outright. */
function prepare(folder: string): void {
  mkdirSync(folder, { recursive: true });
  if (prepared.has(folder)) return;
  // Not sooner: a signal with no handler ends even a command that is stuck in a slow pattern.
  if (!prepared.size) {
    for (const signal of ENDING_SIGNALS) process.once(signal, () => process.exit(128 + constants.signals[signal]));
    process.once('exit', () => asides.forEach(removeAside));
  }
  prepared.add(folder);
  for (const name of readdirSync(folder).filter(isAside))
    if (!isRunning(Number(ASIDE.exec(name)![1]))) removeAside(join(folder, name));
}

/** A failure names the file that was meant, and not its stand-in. */
function about<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw Object.assign(error as Error, { path });
  }
}

interface Change {
  readonly path: string;
  /** Where the present file waits until all of the new ones are in place. */
  readonly former: string;
  /** Absent if the file is only removed. */
  readonly next?: string;
}

export class Replacement {
  private readonly changes = new Map<string, Change>();
  private readonly asideByFolder = new Map<string, string>();
  private readonly open = new Map<number, string>();
  private readonly spared: ReadonlySet<string | undefined>;

  /** It refuses to replace or remove any of `inputs`, by whatever path. */
  constructor(inputs: readonly string[] = []) {
    this.spared = new Set(inputs.flatMap((path) => fileId(path) ?? []));
  }

  /** Gives the way to write the new file. It keeps the permissions of the one that it replaces. */
  create(path: string): (content: Uint8Array | string) => void {
    return about(path, () => {
      const former = this.standInFor(path);
      const next = `${former}-next`;
      this.changes.set(resolve(path), { path, former, next });
      const file = openSync(next, 'w');
      this.open.set(file, path);
      const present = lstatSync(path, { throwIfNoEntry: false });
      if (present?.isFile()) keepMode(file, present.mode);
      return (content) => about(path, () => writeFileSync(file, content));
    });
  }

  remove(path: string): void {
    this.changes.set(resolve(path), { path, former: about(path, () => this.standInFor(path)) });
  }

  /** It never waits, so no signal's handler can come between two files. */
  commit(): void {
    // Some file systems tell of a full disk only here.
    for (const [file, path] of this.open) about(path, () => fsyncSync(file));
    this.close();
    const changes = [...this.changes.values()];
    // One file is replaced in one step. Of several, every old one leaves first, so that not even a kill mixes them.
    const leaving = changes.filter(({ path, next }) => (changes.length > 1 || !next) && entryId(path));
    const moves = [
      ...leaving.map(({ path, former }) => ({ path, from: path, to: former })),
      ...changes.flatMap(({ path, next }) => (next ? { path, from: next, to: path } : [])),
    ];
    const done: typeof moves = [];
    try {
      for (const move of moves) {
        about(move.path, () => renameSync(move.from, move.to));
        done.push(move);
      }
    } catch (error) {
      for (const { from, to } of done.reverse()) renameSync(to, from);
      throw error;
    } finally {
      this.discard();
    }
  }

  /** Ending the command does this too. */
  discard(): void {
    this.close();
    this.asideByFolder.forEach(removeAside);
  }

  private close(): void {
    for (const file of this.open.keys()) closeSync(file);
    this.open.clear();
  }

  /** Beside the file, since a rename cannot leave its disk. Imports pass over a name that begins so. */
  private standInFor(path: string): string {
    if (this.spared.has(entryId(path))) throw new FileError(path, OWN_INPUT);
    if (this.changes.has(resolve(path))) throw new FileError(path, 'Two of the files to write have this name.');
    if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new FileError(path, SYSTEM_CAUSES.EISDIR);
    const folder = dirname(path);
    if (!this.asideByFolder.has(folder)) {
      prepare(folder);
      const aside = mkdtempSync(join(folder, `.building-${process.pid}-`));
      asides.add(aside);
      this.asideByFolder.set(folder, aside);
    }
    return join(this.asideByFolder.get(folder)!, `._${this.changes.size}`);
  }
}

function keepMode(file: number, mode: number): void {
  try {
    fchmodSync(file, mode);
  } catch {
    // A memory stick has no permissions to keep.
  }
}

export function replaceFile(path: string, content: Uint8Array | string): void {
  const replacement = new Replacement();
  try {
    replacement.create(path)(content);
    replacement.commit();
  } finally {
    replacement.discard();
  }
}
