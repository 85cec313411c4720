// What a download is called, and in which folder. Nothing that a server says is used as a path before it has been here.
import { isUtf8 } from 'node:buffer';
import { extname } from 'node:path';
import { safeName } from '../../base/file-name';
import { decode } from '../../formats/decode';
import type { WebPage } from './page';

/** Names come as percent-escapes or raw bytes: in UTF-8, or else in the encoding of the site's pages. */
function decodeName(name: string, encoding?: string): string {
  const unescaped = name.replace(/%[\da-f]{2}/gi, (escape) => String.fromCharCode(parseInt(escape.slice(1), 16)));
  const bytes = Buffer.from(unescaped, 'latin1');
  return isUtf8(bytes) ? String(bytes) : decode(bytes, encoding === 'utf-8' ? undefined : encoding).text;
}

/** Servers write this header in every way, with and without quotes, and a strict parser refuses many of them. */
function attachmentName(header: string, encoding?: string): string | undefined {
  const extended = /filename\*\s*=\s*"?([\w-]*)'[\w-]*'([^;"]+)/i.exec(header);
  if (extended) return decodeName(extended[2], encoding);
  const [, quoted, bare] = /filename\s*=\s*(?:"(.*?)"\s*(?:;|$)|([^;]+))/i.exec(header) ?? [];
  const name = quoted ?? bare?.trim();
  return name ? decodeName(name, encoding) : undefined;
}

const pathNames = (url: URL, encoding?: string): string[] =>
  url.pathname
    .split('/')
    .slice(1)
    .map((name) => decodeName(name, encoding));

/** The address as a person would read it. */
export const readableUrl = (url: URL, page?: WebPage): string => decodeName(url.href, page?.encoding);

const lastName = (path: string): string => safeName(path.split(/[\\/]/).at(-1)!.trim());

export function fileName(url: URL, page?: WebPage, contentDisposition?: string | null): string {
  const given = contentDisposition && attachmentName(contentDisposition, page?.encoding);
  return lastName(given || pathNames(url, page?.encoding).at(-1)!);
}

/** The values of a query, of which one may name the file: `get.php?file=01.srt`. */
export const namesInQuery = ({ search }: URL, page?: WebPage): string[] =>
  search.split(/[?&=]/).map((value) => lastName(decodeName(value.replaceAll('+', ' '), page?.encoding)));

/** Folders mirror the site. A file whose address does not name it goes with the others on the page that linked to it. */
export function folderNames(url: URL, name: string, page?: WebPage): string[] {
  const isNamedByUrl = extname(fileName(url, page)) === extname(name);
  const { host, search } = isNamedByUrl || !page ? url : page.url;
  const names =
    isNamedByUrl || !page
      ? pathNames(url, page?.encoding).slice(0, -1)
      : [...pathNames(page.url, page.encoding), decodeName(search.slice(1), page.encoding)];
  return [host, ...names].filter(Boolean).map(safeName);
}
