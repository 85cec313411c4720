import { legacyHookDecode, getBOMEncoding } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';

/** What the annotator can choose from, by WHATWG label. */
export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'gb18030', 'big5', 'shift_jis', 'euc-jp'];

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
}

const detect = (bytes: Uint8Array): string =>
  chardet.detect(bytes, { includeEncodings: ['utf-8', 'gb18030', 'big5', 'shift_jis', 'euc-jp'], maxBytes: 5e6 })
    .encoding ?? 'utf-8';

/** Bytes to text. A byte order mark wins over both the detector and `encoding`. */
export function decode(bytes: Uint8Array, encoding?: string): Decoded {
  const label = getBOMEncoding(bytes) ?? encoding ?? detect(bytes).toLowerCase();
  return { text: legacyHookDecode(bytes, label), encoding: label };
}
