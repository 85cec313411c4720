// What a download is called, and in which folder. Nothing that a server says is used as a path before it has been here.
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { isUtf8 } from 'node:buffer';
import { extname } from 'node:path';
import { safeName } from '../../base/file-name';
import { decode } from '../../formats/decode';
import type { WebPage } from './page';

const unescapeBytes = (text: string, escape: RegExp): Buffer =>
  Buffer.from(
    text.replace(escape, (_, hex: string) => String.fromCharCode(parseInt(hex, 16))),
    'latin1',
  );

/** In UTF-8, or else in the encoding that the header or the site's pages declare. */
const decodeBytes = (bytes: Buffer, encoding?: string): string =>
  isUtf8(bytes) ? String(bytes) : decode(bytes, encoding === 'utf-8' ? undefined : encoding).text;

/** Names come as percent-escapes or raw bytes. */
const decodeName = (name: string, encoding?: string): string =>
  decodeBytes(unescapeBytes(name, /%([\da-f]{2})/gi), encoding);

const ENCODED_WORD = /=\?([\w-]+)\?([BQ])\?([^?]*)\?=/gi;
const ENCODED_WORDS = new RegExp(`${ENCODED_WORD.source}(?:\\s*${ENCODED_WORD.source})*`, 'gi');

/** As in mail: `=?UTF-8?B?…?=`. A character may be cut between two words, so their bytes are joined first. */
function decodeWords(words: string, charset: string): string {
  const parts = [...words.matchAll(ENCODED_WORD)].map(([, , method, text]) =>
    /b/i.test(method) ? Buffer.from(text, 'base64') : unescapeBytes(text.replaceAll('_', ' '), /=([\da-f]{2})/gi),
  );
  return decode(Buffer.concat(parts), normalizeEncoding(charset) ?? undefined).text;
}

/** Servers write this header in every way, with and without quotes, and a strict parser refuses many of them. */
function attachmentName(header: string, encoding?: string): string | undefined {
  const extended = /filename\*\s*=\s*"?([\w-]*)'[\w-]*'([^;"]+)/i.exec(header);
  if (extended) return decodeName(extended[2], normalizeEncoding(extended[1])?.replace('utf-8', '') || encoding);
  const [, quoted, bare] = /filename\s*=\s*(?:"(.*?)"\s*(?:;|$)|([^;]+))/i.exec(header) ?? [];
  const name = quoted ?? bare?.trim();
  return name ? decodeName(name, encoding).replace(ENCODED_WORDS, decodeWords) : undefined;
}

const pathNames = (url: URL, encoding?: string): string[] =>
  url.pathname
    .split('/')
    .slice(1)
    .map((name) => decodeName(name, encoding));

/** The address as a person would read it. */
export const readableUrl = (url: URL, page?: WebPage): string => decodeName(url.href, page?.encoding);

/** The folders of what is plainly a path. Any other slash may be a title's, as in `Fate/Zero 01.srt`. */
const FOLDERS = /^(\.{0,2}\/|\w+:\/|.*?\\)(.*[\\/])?/s;

const lastName = (path: string): string => safeName(path.replace(FOLDERS, '').trim());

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
