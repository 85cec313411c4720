import { createHash, type Hash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { CARD, type Destination } from '../corpus/build/output';
import type { Spill } from '../corpus/build/spill';
import type { RecordedBuild } from '../corpus/build/read-manifest';
import { BUILT_FILE, hasOwnCard, readLastBuild } from './last-build';
import type { Replacement } from './replacement';
import { ScratchFile } from './scratch-file';
import { note } from './terminal';

const SPARE_CARD = 'README.awase.md';

/** It yields first, so that a signal's handler gets its turn. */
const utf16Reader = (read: () => Buffer) => (): Promise<string> =>
  setImmediate().then(() => read().toString('utf16le'));

/** A build's files take the last one's place at the end, so that a failed build leaves the last one whole. */
export class Workspace implements Destination {
  private readonly names = new Set<string>();
  private readonly scratch: ScratchFile;
  private readonly last?: RecordedBuild;
  private keepsCard = false;

  constructor(
    private readonly folder: string,
    private readonly replacement: Replacement,
  ) {
    mkdirSync(folder, { recursive: true });
    this.scratch = new ScratchFile(folder);
    this.last = readLastBuild(folder);
  }

  /** As UTF-16, which is how the text is in memory: nothing has to be converted either way. */
  readonly spill: Spill = (text) => utf16Reader(this.scratch.put(Buffer.from(text, 'utf16le')));

  create(name: string): (bytes: Uint8Array) => void {
    this.names.add(name);
    if (name === CARD) this.keepsCard = hasOwnCard(this.folder, this.last);
    return this.replacement.create(join(this.folder, name === CARD && this.keepsCard ? SPARE_CARD : name));
  }

  sha256(): Hash {
    return createHash('sha256');
  }

  /** Replaces the last build: what its manifest lists goes, and nothing else. */
  publish(): void {
    for (const name of new Set(this.last?.files.map((file) => file.name)))
      if (BUILT_FILE.test(name) && !this.names.has(name)) this.replacement.remove(join(this.folder, name));
    this.replacement.commit();
    if (this.keepsCard) note(`${CARD} is not the last build's, so it stays. The data card is ${SPARE_CARD}.`);
  }
}
