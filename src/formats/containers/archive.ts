// Every kind of archive goes through 7-Zip, which checks sums and knows the rarer zip methods. It writes the entries
// to standard output, one after another, so no entry's name ever becomes a path.
import { strFromU8, strToU8 } from 'fflate';
import { Problem } from '../../base/errors';
import type { Refusal, InputFile } from '../../model/input';
import { decode } from '../decode';
import { MAX_FILE_BYTES } from '../limits';
import { CLUTTER, isClutter } from './clutter';
import { MAX_ARCHIVE_BYTES, MAX_ENTRIES, MAX_PASSED_BYTES } from './limits';
import { messages } from './messages';
import { ARCHIVE_NAME, sevenZip } from './seven-zip';

type Bytes = Uint8Array<ArrayBuffer>;

/** Word, Excel and OpenDocument files are zip archives too. */
const OFFICE_PART = /^(\[Content_Types\]\.xml|META-INF\/manifest\.xml)$/;

const CONTAINER = /^$|\.(zip|7z|rar|tar|t?gz|mk[vs])$/i;
/** Characters of a listing, for each entry. */
const LONGEST_RECORD = 1500;

interface ArchiveEntry {
  readonly path: string;
  readonly size: number;
  readonly encrypted: boolean;
  readonly folder: boolean;
}

const isMarkedUnicode = (record: string): boolean => /^Characteristics = .*\b(UTF8|up)\b/m.test(record);

/** Names that are not marked as Unicode are in their maker's own encoding, and are decoded together, as one text. */
function namesOf(records: readonly string[]): string[] {
  const decoded = (some: readonly string[], encoding?: string) => {
    const names = some.map((record) => record.split('\n', 1)[0]);
    return decode(strToU8(`${names.join('\n')}\n`, true), encoding)
      .text.split('\n')
      .values();
  };
  const marked = decoded(records.filter(isMarkedUnicode), 'utf-8');
  const unmarked = decoded(records.filter((record) => !isMarkedUnicode(record)));
  const names = records.map((record) => (isMarkedUnicode(record) ? marked : unmarked).next().value ?? '');
  // A gzip stream need not name its content, and 7-Zip then makes a name up.
  return names.map((name) => (name === `${ARCHIVE_NAME}~` ? '' : name.replaceAll('\\', '/')));
}

async function list(archive: Bytes): Promise<ArchiveEntry[]> {
  let listing = '';
  const ok = await sevenZip(archive, ['l', '-slt', '-ba'], (output) => {
    listing += strFromU8(output, true);
    if (listing.length > MAX_ENTRIES * LONGEST_RECORD) throw new Problem(messages.manyEntries);
  });
  if (!ok) throw new Problem(/^Enter password/m.test(listing) ? messages.encrypted : messages.damagedArchive);
  const records = listing.split(/^Path = /m).slice(1);
  if (records.length > MAX_ENTRIES) throw new Problem(messages.manyEntries);
  const paths = namesOf(records);
  return records.map((record, index) => ({
    path: paths[index],
    size: Number(/^Size = (\d+)/m.exec(record)?.[1] ?? 0),
    encrypted: /^Encrypted = \+/m.test(record),
    folder: /^(Folder = \+|Attributes = \w*D)/m.test(record),
  }));
}

const sizeOf = (entries: readonly ArchiveEntry[]): number => entries.reduce((total, { size }) => total + size, 0);

/** Cuts 7-Zip's output into the entries' contents. One that is too large to be read is let go by, and has none. */
async function contentsOf(
  archive: Bytes,
  entries: readonly ArchiveEntry[],
  room: number,
): Promise<(Blob | undefined)[]> {
  const contents: (Blob | undefined)[] = [];
  let [parts, filled] = [[] as Bytes[], 0];
  function take(output: Bytes): void {
    if ((room -= output.length) < 0) throw new Problem(messages.largeContent);
    while (contents.length < entries.length) {
      const { path, size } = entries[contents.length];
      const isKept = size <= MAX_FILE_BYTES || CONTAINER.test(path);
      const part = output.subarray(0, size - filled);
      if (isKept) parts.push(part.slice());
      output = output.subarray(part.length);
      if ((filled += part.length) < size) return;
      contents.push(isKept ? new Blob(parts) : undefined);
      [parts, filled] = [[], 0];
    }
    if (output.length) throw new Problem(messages.damagedArchive);
  }
  const ok = await sevenZip(archive, ['x', '-so', '-ssc-', ...CLUTTER.map((name) => `-xr!${name}`)], take);
  take(new Uint8Array());
  if (!ok || contents.length < entries.length) throw new Problem(messages.damagedArchive);
  return contents;
}

/** The files in a zip, 7z, RAR, tar or gzip archive, which may come to `room` bytes. */
export async function readArchive(blob: Blob, room: number): Promise<(InputFile | Refusal)[]> {
  if (blob.size > MAX_ARCHIVE_BYTES) throw new Problem(messages.largeArchive);
  const archive = new Uint8Array(await blob.arrayBuffer());
  const entries = await list(archive);
  if (entries.some(({ path }) => OFFICE_PART.test(path))) throw new Problem(messages.office);
  const wanted = entries.filter(({ path, folder }) => !folder && !isClutter(path));
  if (!wanted.length) throw new Problem(messages.nothingInside);
  if (wanted.some(({ encrypted }) => encrypted)) throw new Problem(messages.encrypted);
  // A gzip stream states its size in its last bytes, so a cut one states nonsense.
  const isGzip = archive[0] === 0x1f;
  if (!isGzip && (sizeOf(wanted) > room || sizeOf(entries) > MAX_PASSED_BYTES))
    throw new Problem(messages.largeContent);

  const contents = await contentsOf(archive, wanted, room);
  return contents.map((content, at) => ({
    path: wanted[at].path,
    ...(content ? { blob: content } : { cause: messages.largeEntry }),
  }));
}
