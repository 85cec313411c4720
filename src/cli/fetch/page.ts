import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import sniffEncoding from 'html-encoding-sniffer';
import { Parser } from 'htmlparser2';
import { decode } from '../../formats/decode';
import { resolveUrl } from './client';

export interface WebPage {
  readonly url: URL;
  /** Also that of the names which its site gives to files. */
  readonly encoding: string;
}

const LINK_ATTRIBUTES = new Map([
  ['a', 'href'],
  ['area', 'href'],
  ['frame', 'src'],
  ['iframe', 'src'],
]);

/** The links by which a directory listing sorts itself. */
const SORTING = /^\?C=[NMSD][;&]O=[AD]$/;

/** A browser sends a link's path in UTF-8, and its query in the page's own encoding. */
const encodeQuery = (reference: string, encoding: string): string =>
  encoding.startsWith('utf-')
    ? reference
    : reference.replace(/(?<=\?)[^#]*/, (query) => percentEncodeAfterEncoding(encoding, query, ''));

export function readPage(url: URL, bytes: Uint8Array, contentType: string): WebPage & { links: URL[] } {
  const transportLayerEncodingLabel = /charset="?([\w-]+)/i.exec(contentType)?.[1];
  const declared = normalizeEncoding(sniffEncoding(bytes, { transportLayerEncodingLabel, defaultEncoding: '' }) ?? '');
  const { text, encoding } = decode(bytes, declared ?? undefined);
  const references: string[] = [];
  let base: URL | undefined;
  new Parser({
    onopentag(name, attributes) {
      if (name === 'base' && attributes.href) base ??= resolveUrl(attributes.href, url);
      const reference = attributes[LINK_ATTRIBUTES.get(name) ?? ''];
      if (reference) references.push(encodeQuery(reference.trim(), encoding));
    },
  }).end(text);
  const links = references.flatMap((reference) => resolveUrl(reference, base ?? url) ?? []);
  return { url, encoding, links: links.filter(({ search }) => !SORTING.test(search)) };
}
