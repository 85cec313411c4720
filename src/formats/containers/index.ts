import { groupBy } from '../../base/collections';
import { causeOf, Problem } from '../../base/errors';
import type { OnProgress } from '../../base/progress';
import type { Refusal, EncodedFile, InputFile } from '../../model/input';
import { otherKindOf, TELLING_BYTES, type OtherKind } from './kinds';
import { MAX_ENTRIES, MAX_NESTING, MAX_UNPACKED_BYTES } from './limits';
import { messages } from './messages';
import { withOrigins } from './origins';
import { refuseUnpackedBackups } from './unpacked-backup';

export type { Refusal };

export interface OtherFile extends InputFile {
  readonly kind: OtherKind;
}

type Opened = InputFile | OtherFile | Refusal;

/** What one given file may still unpack to, shared by all that is nested in it. */
interface Allowance {
  bytes: number;
  entries: number;
  /** A book's pages come singly as well. */
  readonly withPages?: boolean;
}

// oxlint-disable no-control-regex
const ARCHIVE = /^(PK(\x03\x04|\x05\x06|\x07\x08)|7z\xbc\xaf\x27\x1c|Rar!\x1a\x07|\x1f\x8b\x08|.{257}ustar[\0 ])/s;
const OTHER_ARCHIVE = /^(\xfd7zXZ\0|BZh\d1AY&SY|\x28\xb5\x2f\xfd)/;
const MATROSKA = /^\x1a\x45\xdf\xa3/;
const OTHER_VIDEO = /^(\0...ftyp|RIFF....AVI )/s;

/** A container's files, or nothing for any other file. The readers are heavy, and load when they are needed. */
async function contentOf(
  blob: Blob,
  start: Uint8Array,
  { bytes: room, entries }: Allowance,
  onProgress: OnProgress,
): Promise<Opened[] | undefined> {
  const head = String.fromCharCode(...start.subarray(0, 264));
  if (ARCHIVE.test(head) && entries <= 0) throw new Problem(messages.manyEntries);
  if (ARCHIVE.test(head)) return (await import('./archive')).readArchive(blob, room);
  if (MATROSKA.test(head)) return (await import('./matroska')).readMatroska(blob, room, onProgress);
  if (OTHER_ARCHIVE.test(head)) throw new Problem(messages.otherArchive);
  if (OTHER_VIDEO.test(head)) throw new Problem(messages.otherVideo);
  return undefined;
}

const BOOK_CONTAINER = 'META-INF/container.xml';

/** The files, with one in place of all those of each EPUB or unpacked backup. Apple Books keeps an EPUB as a folder. */
export async function withBooks<File extends InputFile>(
  files: readonly File[],
): Promise<(File | InputFile | Refusal)[]> {
  const folders = files
    .filter(({ path }) => `/${path}`.endsWith(`/${BOOK_CONTAINER}`))
    .map(({ path }) => path.slice(0, -BOOK_CONTAINER.length));
  const byBook = groupBy(files, ({ path }) => folders.find((folder) => path.startsWith(folder)));
  const result: (File | InputFile | Refusal)[] = refuseUnpackedBackups(byBook.get(undefined) ?? []);
  for (const [folder, own] of byBook)
    if (folder !== undefined) result.push(await (await import('./epub')).readBook(own, folder, BOOK_CONTAINER));
  return result;
}

async function* open(
  given: EncodedFile,
  left: Allowance,
  depth: number,
  onProgress: OnProgress,
): AsyncGenerator<Opened> {
  const { chooseEncoding, ...file } = given;
  let content: Opened[] | undefined;
  try {
    if (chooseEncoding) file.encoding = await chooseEncoding(file);
    const start = new Uint8Array(await file.blob.slice(0, TELLING_BYTES).arrayBuffer());
    // A backup and a workbook are archives too, but not ones to unpack.
    const kind = await otherKindOf(file, start);
    if (kind) return yield { ...file, kind };
    content = await contentOf(file.blob, start, left, onProgress);
    if (content && depth === MAX_NESTING) throw new Problem(messages.deepNesting);
    if (content && (left.entries -= content.length) < 0) throw new Problem(messages.manyEntries);
  } catch (error) {
    return yield { path: file.path, cause: causeOf(error) };
  }
  if (!content) return yield file;
  const files = await withOrigins(content.filter((inner) => 'blob' in inner));
  content = [
    ...new Set([...(await withBooks(files)), ...(left.withPages ? files : [])]),
    ...content.filter((inner) => 'cause' in inner),
  ];
  for (const inner of content) if ('blob' in inner) left.bytes -= inner.blob.size;
  for (const [index, inner] of content.entries()) {
    onProgress(index, content.length);
    const named = { ...inner, path: inner.path ? `${file.path}/${inner.path}` : file.path };
    if ('blob' in named)
      yield* open({ ...(file.origin && { origin: file.origin }), ...named, chooseEncoding }, left, depth + 1, () => {});
    else yield named;
  }
}

/** The file itself or, told by its content, the files inside it: an archive or a video counts as a folder. */
export const unpack = (file: InputFile, onProgress: OnProgress = () => {}, withPages = false): AsyncGenerator<Opened> =>
  open(file, { bytes: MAX_UNPACKED_BYTES, entries: MAX_ENTRIES, withPages }, 0, onProgress);
