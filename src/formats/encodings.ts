/** The encodings that are read, by WHATWG label. Apart from decode.ts, so that a screen can list them without the detector. */
export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'gb18030', 'big5', 'shift_jis', 'euc-jp', 'windows-1252'];
