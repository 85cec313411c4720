import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import sniffEncoding from 'html-encoding-sniffer';
import { Parser } from 'htmlparser2';
import { decode } from '../../formats/decode';
import { escapedHeader, resolveUrl } from './client';
import type { HttpReply } from './request';

export interface WebPage {
  readonly url: URL;
  /** Also that of the names which its site gives to files. */
  readonly encoding: string;
}

export interface PageContent extends WebPage {
  readonly links: URL[];
  /** Where it sends its reader on to. */
  readonly refresh?: URL;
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

/** Seconds. A later refresh ends an idle visit, and is not the way to anything. */
const LONGEST_REFRESH = 60;

/** From `3; url='next.html'`. */
function refreshTarget(content: string): string | undefined {
  const [, seconds, target] = /^([\d.]+)[\s;,]+(?:url\s*=\s*)?(.+)/is.exec(content.trim()) ?? [];
  return parseFloat(seconds) <= LONGEST_REFRESH ? target.replace(/^(['"])(.*?)(\1.*)?$/s, '$2') : undefined;
}

/** By its content, since servers call subtitles `text/html` too. SAMI subtitles have tags like a page's. */
export function isHtml(bytes: Uint8Array): boolean {
  const head = new TextDecoder().decode(bytes.subarray(0, 4000)).replace(/<!--.*?-->|<\?xml.*?>/gs, '');
  return /^\s*<(!doctype html|html|head|meta|title|script|body|div|h1|pre|a)\b/i.test(head) && !/<sync\s/i.test(head);
}

export function readPage(url: URL, bytes: Uint8Array, headers: HttpReply['headers']): PageContent {
  const transportLayerEncodingLabel = /charset="?([\w-]+)/i.exec(headers.get('content-type') ?? '')?.[1];
  const declared = normalizeEncoding(sniffEncoding(bytes, { transportLayerEncodingLabel, defaultEncoding: '' }) ?? '');
  const { text, encoding } = decode(bytes, declared ?? undefined);
  const references: string[] = [];
  let refresh = refreshTarget(escapedHeader(headers, 'refresh') ?? '');
  let base: URL | undefined;
  new Parser({
    onopentag(name, attributes) {
      if (name === 'base' && attributes.href) base ??= resolveUrl(attributes.href, url);
      if (name === 'meta' && /^refresh$/i.test(attributes['http-equiv']))
        refresh ??= refreshTarget(attributes.content ?? '');
      const reference = attributes[LINK_ATTRIBUTES.get(name) ?? ''];
      if (reference) references.push(reference);
    },
  }).end(text);
  const resolve = (reference: string): URL | undefined =>
    resolveUrl(encodeQuery(reference.trim(), encoding), base ?? url);
  const links = references
    .flatMap((reference) => resolve(reference) ?? [])
    .filter(({ search }) => !SORTING.test(search));
  return { url, encoding, links, refresh: refresh ? resolve(refresh) : undefined };
}
