import { createHash, type Hash } from 'node:crypto';
import {
  closeSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { CARD, type Destination } from '../corpus/build/output';
import type { Spill } from '../corpus/build/spill';
import { BUILT_FILE, hasOwnCard, readLastBuild } from './last-build';
import { ScratchFile } from './scratch-file';
import { note } from './terminal';

/** The process's id is in the name. */
const UNFINISHED = /^\.building-(\d+)-\w{6}$/;
const ENDING_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;
const SPARE_CARD = 'README.awase.md';

export const isUnfinishedBuild = (name: string): boolean => UNFINISHED.test(name);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes what builds left that were killed outright. */
function removeUnfinished(folder: string): void {
  for (const name of readdirSync(folder).filter(isUnfinishedBuild)) {
    const pid = Number(UNFINISHED.exec(name)![1]);
    if (!isRunning(pid)) rmSync(join(folder, name), { recursive: true, force: true });
  }
}

/** It yields first, so that a signal's handler gets its turn. */
const utf16Reader = (read: () => Buffer) => (): Promise<string> =>
  setImmediate().then(() => read().toString('utf16le'));

/** A build's files are made aside and moved into place at the end, so that a failed one leaves the last one whole. */
export class Workspace implements Destination {
  private aside?: string;
  private readonly files = new Map<string, number>();
  private readonly scratch: ScratchFile;

  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true });
    removeUnfinished(folder);
    this.scratch = new ScratchFile(folder);
  }

  /** As UTF-16, which is how the text is in memory: nothing has to be converted either way. */
  readonly spill: Spill = (text) => utf16Reader(this.scratch.put(Buffer.from(text, 'utf16le')));

  create(name: string): (bytes: Uint8Array) => void {
    this.aside ??= this.makeAside();
    const file = openSync(join(this.aside, name), 'w');
    this.files.set(name, file);
    return (bytes) => writeFileSync(file, bytes);
  }

  sha256(): Hash {
    return createHash('sha256');
  }

  /** Some file systems tell of a full disk only here. */
  close(): void {
    for (const file of this.files.values()) {
      fsyncSync(file);
      closeSync(file);
    }
  }

  /** Replaces the last build: what its manifest lists goes, and nothing else. Close the files first. */
  publish(): void {
    const last = readLastBuild(this.folder);
    const keepsCard = hasOwnCard(this.folder, last);
    for (const { name } of last?.files ?? [])
      if (BUILT_FILE.test(name) && !this.files.has(name)) rmSync(join(this.folder, name), { force: true });
    for (const name of this.files.keys())
      renameSync(join(this.aside!, name), join(this.folder, name === CARD && keepsCard ? SPARE_CARD : name));
    if (keepsCard) note(`${CARD} is not the last build's, so it stays. The data card is ${SPARE_CARD}.`);
  }

  /** Made late: until then a signal needs no handler, and so ends even a build that is stuck in a slow pattern. */
  private makeAside(): string {
    for (const signal of ENDING_SIGNALS) process.once(signal, () => process.exit(128 + constants.signals[signal]));
    const aside = mkdtempSync(join(this.folder, `.building-${process.pid}-`));
    process.once('exit', () => rmSync(aside, { recursive: true, force: true }));
    return aside;
  }
}
