import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';
import { ENCODINGS } from './encodings';

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
}

const OPTIONS = { includeEncodings: ['ascii', ...ENCODINGS], noMatchEncoding: 'utf-8', maxBytes: 5e6 };

/** The detector's name for the encoding, as a WHATWG label. */
const detect = (bytes: Uint8Array): string =>
  (chardet.detect(bytes, OPTIONS).encoding ?? 'utf-8')
    .toLowerCase()
    .replace('utf-16-', 'utf-16')
    .replace('ascii', 'utf-8');

/** Bytes to text. A byte order mark wins over both the detector and `encoding`. */
export function decode(bytes: Uint8Array, encoding?: string): Decoded {
  const label = getBOMEncoding(bytes) ?? encoding ?? detect(bytes);
  return { text: legacyHookDecode(bytes, label), encoding: label };
}
