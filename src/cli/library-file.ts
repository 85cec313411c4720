// `awase align --out FILE.awase`: files join a library on disk, as an import joins the app's.
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { causeOf } from '../base/errors';
import { plural } from '../base/message';
import { pairsOf } from '../corpus/pairs';
import { writeBackup } from '../formats/backup';
import type { InputFile } from '../model/input';
import { totalRows } from '../model/summary';
import { backupItems } from '../services/backup/items';
import { restore } from '../services/backup/restore';
import { addEpisodes, type Log, type OpenOptions } from '../services/importing/sources';
import type { Library } from '../services/library';
import { readEpisodes } from '../services/library/episodes';
import { listEpisodes } from '../services/library/listings';
import { OWNER, writeSetting } from '../services/library/settings';
import { listRoundIds, readWholeRound } from '../services/review/parts';
import { inputsAt } from './inputs';
import { commandTeacher, type GivenLessons } from './learning';
import { scratchLibrary } from './library';
import { checkWritable, isStream, NOTHING_TO_WRITE, writeOut } from './out-file';
import { fileId } from './same-file';
import { FileError, note, progress } from './terminal';

const CHANGED = 'Another program changed it while the command ran, so it stays as it is. Run the command again.';
const WORK_LOST =
  'Some work has no place in the merged episodes, so the file stays as it was. Merge these backups in the app, which keeps such work in its trash.';

function versionOf(path: string): string {
  const status = statSync(path, { throwIfNoEntry: false });
  return [status?.size, status?.mtimeMs].join();
}

/** A library that is read from backups, and is to be written to `out`. */
export class LibraryFile {
  readonly library: Library = scratchLibrary();
  private readonly version?: string;
  private isHandOut?: boolean;

  constructor(private readonly out?: string) {
    if (out === undefined) return;
    checkWritable(out);
    this.version = versionOf(out);
  }

  /** The library stays its owner's. A failure names the file. */
  async read({ path, blob }: InputFile): Promise<void> {
    const { isWhole, owner } = await restore(this.library, blob, progress('Reading')).catch((error) => {
      throw new FileError(path, causeOf(error).en);
    });
    this.isHandOut = this.isHandOut !== false && !isWhole;
    if (owner) await writeSetting(this.library, OWNER, owner);
  }

  async write(): Promise<void> {
    const out = this.out!;
    // A hand-out stays one, or its recipient would be offered to carry on as its sender.
    const ids = this.isHandOut ? await this.library.listings.keys() : undefined;
    await writeOut(out, writeBackup(backupItems(this.library, ids, progress('Writing'))), () => {
      if (versionOf(out) !== this.version) throw new FileError(out, CHANGED);
    });
  }
}

/** Changes with anything that a backup holds. */
async function fingerprintOf(library: Library): Promise<string> {
  const hash = createHash('sha256');
  hash.update(JSON.stringify([await library.listings.values(), await library.settings.values()]));
  for (const round of await listRoundIds(library))
    for await (const part of readWholeRound(library, round)) hash.update(JSON.stringify(part));
  return hash.digest('hex');
}

async function summarise(library: Library): Promise<void> {
  const listings = await listEpisodes(library);
  let pairs = 0;
  for await (const episode of readEpisodes(library, await library.listings.keys()))
    pairs += pairsOf(episode).pairs.length;
  note(`${plural(pairs, 'pair')} from ${plural(listings.length, 'episode')}.`);
  const { doubtful } = totalRows(listings);
  if (doubtful) note(`${plural(doubtful, 'doubtful row')} to mend in the app.`);
}

export async function addToLibrary(
  out: string,
  inputs: readonly InputFile[],
  options: OpenOptions,
  log: Log,
  lessons?: GivenLessons,
): Promise<void> {
  const file = new LibraryFile(out);
  const { library } = file;
  const isHeld = !isStream(out) && Boolean(statSync(out, { throwIfNoEntry: false })?.size);
  if (isHeld) await file.read((await inputsAt([out]))[0]);
  const [before, held] = [await fingerprintOf(library), (await library.listings.keys()).length];

  const id = fileId(out);
  const others = inputs.filter(({ path }) => !id || fileId(path) !== id);
  await addEpisodes(library, others, { ...options, teacher: commandTeacher(library, lessons) }, log);
  await lessons?.storeIn(library);
  // A backup has no trash.
  if ((await library.trash.keys()).length) throw new FileError(out, WORK_LOST);
  const isChanged = (await fingerprintOf(library)) !== before;
  if (!isChanged && !isHeld) throw new FileError(out, NOTHING_TO_WRITE);
  if (isChanged) await file.write();
  await summarise(library);
  const added = (await library.listings.keys()).length - held;
  if (!isChanged) note(`Nothing is new, so ${out} stays as it was.`);
  else note(isHeld ? `Wrote ${out}, with ${plural(added, 'new episode')}.` : `Wrote ${out}.`);
}
