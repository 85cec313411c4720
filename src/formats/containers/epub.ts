// An EPUB's pages as one file, in reading order. A release with no text knows that file by its checksum, so the way
// in which the pages are joined must not change.
import { causeOf, Problem } from '../../base/errors';
import type { Refusal, InputFile } from '../../model/input';
import { decode } from '../decode';
import { walkElements, type Attributes } from '../elements';
import { checkSize } from '../limits';
import { messages } from './messages';

/** A book's files, by their paths inside it. */
type Book = ReadonlyMap<string, Blob>;

const LOCKS = ['META-INF/encryption.xml', 'META-INF/rights.xml', 'META-INF/sinf.xml', 'META-INF/license.lcpl'];

/** Books are made on systems that mind neither case nor how an accent is composed. */
const keyOf = (path: string): string => path.normalize().toLowerCase();

function resolve(href: string, from: string): string {
  const { pathname } = new URL(href, `file:///${encodeURI(from)}`);
  return pathname.slice(1).replace(/(?:%[\da-f]{2})+/gi, decodeURIComponent);
}

async function textOf(book: Book, path: string): Promise<string> {
  const blob = book.get(keyOf(path));
  if (!blob) throw new Problem(messages.damagedBook(path));
  const { text } = decode(new Uint8Array(await blob.arrayBuffer()));
  if (/^\s*<[?!a-z][ -~\s]{4}/i.test(text) || !text.trim()) return text;
  // A book that only hides its fonts has such a file too, but its pages can be read.
  throw new Problem(LOCKS.some((lock) => book.has(keyOf(lock))) ? messages.lockedBook : messages.damagedBook(path));
}

function elementsIn(xml: string, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  walkElements<void>(xml, 'xml', {
    root: undefined,
    enter: ({ name, attributes }) => void (name === wanted && found.push(attributes)),
    text() {},
  });
  return found;
}

async function joinPages(book: Book, container: string): Promise<Blob> {
  const root = elementsIn(await textOf(book, container), 'rootfile')[0]?.['full-path'] ?? 'content.opf';
  const opf = await textOf(book, root);
  const items = new Map(elementsIn(opf, 'item').map((item) => [item.id, item]));
  const spine = elementsIn(opf, 'itemref').flatMap(({ idref }) => (items.has(idref) ? [items.get(idref)!] : []));
  const pages = spine.filter((item) => !item['media-type']?.startsWith('image/'));
  const paths = [...new Set(pages.map(({ href = '' }) => resolve(href, root)))];
  checkSize(paths.reduce((size, path) => size + (book.get(keyOf(path))?.size ?? 0), 0));
  const texts = ['\ufeff<!DOCTYPE html><html xmlns="http://www.w3.org/1999/xhtml"/>'];
  for (const path of paths) texts.push(await textOf(book, path), '\n');
  return new Blob(texts);
}

/** The book whose `container` file is in `folder`, under the folder's name. */
export async function readBook(
  files: readonly InputFile[],
  folder: string,
  container: string,
): Promise<InputFile | Refusal> {
  const book = new Map(files.map(({ path, blob }) => [keyOf(path.slice(folder.length)), blob]));
  const path = folder.slice(0, -1);
  return joinPages(book, container).then(
    (blob) => ({ path, blob }),
    (error) => ({ path, cause: causeOf(error) }),
  );
}
