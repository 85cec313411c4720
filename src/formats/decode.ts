import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
}

/** The detector's names for the encodings that it tells reliably, with their WHATWG labels. */
const LABELS: Readonly<Record<string, string>> = {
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
  cp874: 'windows-874',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  cp1253: 'windows-1253',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  'koi8-r': 'koi8-r',
};

/** What it takes UTF-8 with a damaged byte for. It may give these answers, lest it give one above, and they mean UTF-8. */
const LOOKALIKES = ['cp866', 'iso8859-5', 'koi8-u', 'mac-cyrillic', 'mac-roman'];

/** What earlier versions detected besides. A release with no text may have been made from a table in one of them. */
export const FORMER_ENCODINGS = [
  ...[2, 0, 4, 6, 7, 8].map((page) => `windows-125${page}`),
  ...[2, 3, 4, 5, 6, 7, 8, 10, 13, 14, 16].map((part) => `iso-8859-${part}`),
  'ibm866',
  'koi8-u',
  'macintosh',
  'x-mac-cyrillic',
];

const OPTIONS = { includeEncodings: [...Object.keys(LABELS), ...LOOKALIKES], compatNames: false, maxBytes: 5e6 };

/** The detector rules UTF-8 out for one bad byte, and may then name these. Their own text is next to never sound UTF-8. */
const LATIN_OR_ARABIC = /^windows-125[026]$/;

function detect(bytes: Uint8Array): string {
  const label = LABELS[chardet.detect(bytes, OPTIONS).encoding ?? ''] ?? 'utf-8';
  if (!LATIN_OR_ARABIC.test(label)) return label;
  const text = legacyHookDecode(bytes, 'utf-8');
  const without = (pattern: RegExp): number => text.replace(pattern, '').length;
  const isMostlySound = without(/[\x80-\ufffc]+/g) < without(/\ufffd+/g);
  return isMostlySound ? 'utf-8' : label;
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
