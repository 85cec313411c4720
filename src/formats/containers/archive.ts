// Every kind of archive goes through 7-Zip, which checks sums and knows the rarer zip methods. It writes the entries
// to standard output, one after another, so no entry's name ever becomes a path.
import SevenZip from '7z-wasm';
import { strFromU8 } from 'fflate';
import type { InputFile } from '../../model/input';
import { Problem } from '../../model/phrase';
import { decode } from '../decode';
import { CLUTTER, isClutter } from './clutter';
import { MAX_ARCHIVE_BYTES, MAX_ENTRIES, MAX_PASSED_BYTES } from './limits';
import { words } from './phrases';

type Bytes = Uint8Array<ArrayBuffer>;

/** Word, Excel and OpenDocument files are zip archives too. */
const OFFICE_PART = /^(\[Content_Types\]\.xml|META-INF\/manifest\.xml)$/;

interface Entry {
  readonly path: string;
  readonly size: number;
  readonly encrypted: boolean;
  readonly folder: boolean;
}

/** The parts of Emscripten's file system that its typings leave out. */
interface Streams {
  getStream(descriptor: number): { stream_ops: object };
  writeFile(path: string, data: Bytes, options: { canOwn: boolean }): void;
}

/** Runs one 7-Zip command on the archive, and gives its output, which may be `room` bytes at most. */
async function run(archive: Bytes, command: string[], room: number): Promise<{ ok: boolean; output: Blob }> {
  const sevenZip = await SevenZip({ stdin: () => null as never, stdout() {}, stderr() {} });
  const files = sevenZip.FS as unknown as Streams;
  const chunks: Blob[] = [];
  const write = (_: unknown, heap: Bytes, offset: number, length: number): number => {
    if ((room -= length) < 0) throw new Problem(words.largeContent);
    chunks.push(new Blob([heap.subarray(offset, offset + length)]));
    return length;
  };
  files.writeFile('archive', archive, { canOwn: true });
  files.getStream(1).stream_ops = { ...files.getStream(1).stream_ops, write };

  // Under Node, Emscripten makes 7-Zip's status the program's own.
  const host: { exitCode?: unknown } = globalThis.process ?? {};
  const { exitCode } = host;
  try {
    const status: unknown = sevenZip.callMain([...command, 'archive']);
    return { ok: status === 0, output: new Blob(chunks) };
  } catch (error) {
    if (error instanceof Problem) throw error;
    return { ok: false, output: new Blob(chunks) };
  } finally {
    host.exitCode = exitCode;
  }
}

/** Old archives name their entries in the maker's own encoding, so the names are decoded as any text is. */
function decodeNames(names: readonly string[]): string[] {
  const bytes = Uint8Array.from(names.join('\n'), (character) => character.charCodeAt(0));
  return decode(bytes).text.replaceAll('\\', '/').split('\n');
}

async function list(archive: Bytes): Promise<Entry[]> {
  const { ok, output } = await run(archive, ['l', '-slt', '-ba'], MAX_ENTRIES * 2000);
  const listing = strFromU8(new Uint8Array(await output.arrayBuffer()), true);
  if (!ok) throw new Problem(/^Enter password/m.test(listing) ? words.encrypted : words.damagedArchive);
  const records = listing.split(/^Path = /m).slice(1);
  if (records.length > MAX_ENTRIES) throw new Problem(words.manyEntries);
  const paths = decodeNames(records.map((record) => record.split('\n', 1)[0]));
  return records.map((record, index) => ({
    path: paths[index],
    size: Number(/^Size = (\d+)/m.exec(record)?.[1] ?? 0),
    encrypted: /^Encrypted = \+/m.test(record),
    folder: /^(Folder = \+|Attributes = \w*D)/m.test(record),
  }));
}

const sizeOf = (entries: readonly Entry[]): number => entries.reduce((total, { size }) => total + size, 0);

/** The files in a zip, 7z, RAR, tar or gzip archive, which may come to `room` bytes. */
export async function readArchive(blob: Blob, room: number): Promise<InputFile[]> {
  if (blob.size > MAX_ARCHIVE_BYTES) throw new Problem(words.largeArchive);
  const archive = new Uint8Array(await blob.arrayBuffer());
  const entries = await list(archive);
  if (entries.some(({ path }) => OFFICE_PART.test(path))) throw new Problem(words.office);
  const wanted = entries.filter(({ path, folder }) => !folder && !isClutter(path));
  if (!wanted.length) throw new Problem(words.nothingInside);
  if (wanted.some(({ encrypted }) => encrypted)) throw new Problem(words.encrypted);
  if (sizeOf(wanted) > room || sizeOf(entries) > MAX_PASSED_BYTES) throw new Problem(words.largeContent);

  const { ok, output } = await run(archive, ['x', '-so', '-ssc-', ...CLUTTER.map((name) => `-xr!${name}`)], room);
  if (!ok || output.size !== sizeOf(wanted)) throw new Problem(words.damagedArchive);
  let end = 0;
  // A gzip stream need not name its content, and 7-Zip then names it after the archive.
  return wanted.map(({ path, size }) => ({
    path: path.replace(/^archive~$/, ''),
    blob: output.slice(end, (end += size)),
  }));
}
