import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
}

/** The encodings that both the detector and the decoder know: the detector's name for each, and its WHATWG label. */
const MULTI_BYTE: Readonly<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp932: 'shift_jis',
  shift_jis_2004: 'shift_jis',
  euc_jis_2004: 'euc-jp',
  iso2022_jp_2: 'iso-2022-jp',
  cp949: 'euc-kr',
  euc_kr: 'euc-kr',
};

const CODE_PAGES: Readonly<Record<string, string>> = {
  cp866: 'ibm866',
  cp874: 'windows-874',
  'koi8-r': 'koi8-r',
  'koi8-u': 'koi8-u',
  'mac-cyrillic': 'x-mac-cyrillic',
  'mac-roman': 'macintosh',
  ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7, 8].map((page) => [`cp125${page}`, `windows-125${page}`])),
  // Parts 1, 9 and 15 are left to the Windows code pages that extend them.
  ...Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 10, 13, 14, 16].map((part) => [`iso8859-${part}`, `iso-8859-${part}`])),
};

const OPTIONS = { includeEncodings: Object.keys({ ...MULTI_BYTE, ...CODE_PAGES }), compatNames: false, maxBytes: 5e6 };

/** The detector rules UTF-8 out for one bad byte, and names a code page. A code page's own text is seldom sound UTF-8. */
function isDamagedUtf8(bytes: Uint8Array): boolean {
  const text = legacyHookDecode(bytes, 'utf-8');
  const without = (pattern: RegExp): number => text.replace(pattern, '').length;
  return without(/[\x80-\ufffc]+/g) <= without(/\ufffd+/g);
}

function detect(bytes: Uint8Array): string {
  const name = chardet.detect(bytes, OPTIONS).encoding ?? 'utf-8';
  return MULTI_BYTE[name] ?? (isDamagedUtf8(bytes) ? 'utf-8' : CODE_PAGES[name]);
}

/** Bytes to text. A byte order mark wins over both the detector and `encoding`. */
export function decode(bytes: Uint8Array, encoding?: string): Decoded {
  const label = getBOMEncoding(bytes) ?? encoding ?? detect(bytes);
  return { text: legacyHookDecode(bytes, label), encoding: label };
}

export async function isUtf8(blob: Blob): Promise<boolean> {
  const decoder = new TextDecoderStream('utf-8', { fatal: true });
  return blob
    .stream()
    .pipeThrough(decoder)
    .pipeTo(new WritableStream())
    .then(
      () => true,
      () => false,
    );
}
