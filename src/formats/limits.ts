// What one subtitle or text file may hold. docs/files.md states the same figures.
import { Problem } from '../base/errors';
import { formatCount } from '../base/message';

export const MAX_FILE_BYTES = 64 * 2 ** 20;
export const MAX_EVENTS = 300_000;
/** Of one language, once signs and effects are set aside. Aligning more could exhaust a tab's memory. */
export const MAX_CUES = 50_000;
export const MAX_STYLES = 2000;
export const MAX_LINES = 2_000_000;
/** A vector drawing can run to some hundred thousand characters. */
export const MAX_LINE_LENGTH = 1_000_000;

export function checkSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  const limit = `${MAX_FILE_BYTES / 2 ** 20} MB`;
  throw new Problem({
    en: `It is larger than ${limit}, the limit for a subtitle or text file.`,
    zh: `文件超过了字幕或文本文件的大小上限 ${limit}。`,
    ja: `字幕・テキストファイルの上限 ${limit} を超えています。`,
  });
}

export function checkEvents(count: number): void {
  if (count <= MAX_EVENTS) return;
  const limit = formatCount(MAX_EVENTS);
  throw new Problem({
    en: `It holds more than ${limit} events or sentences, the limit for one file.`,
    zh: `字幕条或句子的数量超过了单个文件的上限 ${limit}。`,
    ja: `字幕または文の数が、1 ファイルの上限 ${limit} を超えています。`,
  });
}

export function checkCues(count: number): void {
  if (count <= MAX_CUES) return;
  const limit = formatCount(MAX_CUES);
  throw new Problem({
    en: `It has more than ${limit} cues or sentences to align, the limit for one file. Split it into parts.`,
    zh: `需要对齐的字幕或句子超过了单个文件的上限 ${limit}。请拆分成几个文件。`,
    ja: `対応付ける字幕または文の数が、1 ファイルの上限 ${limit} を超えています。ファイルを分割してください。`,
  });
}

export function checkStyles(count: number): void {
  if (count <= MAX_STYLES) return;
  const limit = formatCount(MAX_STYLES);
  throw new Problem({
    en: `It uses more than ${limit} styles, the limit for one file.`,
    zh: `使用的样式数量超过了单个文件的上限 ${limit}。`,
    ja: `使われているスタイルの数が、1 ファイルの上限 ${limit} を超えています。`,
  });
}

/** A text's lines, whatever ends them. */
export function linesOf(text: string): string[] {
  const lines = text.split(text.includes('\r') ? /\r\r?\n|\r|\n/ : '\n', MAX_LINES + 1);
  if (lines.length > MAX_LINES) {
    const limit = formatCount(MAX_LINES);
    throw new Problem({
      en: `It has more than ${limit} lines, the limit for one file.`,
      zh: `行数超过了单个文件的上限 ${limit}。`,
      ja: `行数が 1 ファイルの上限 ${limit} を超えています。`,
    });
  }
  const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH) + 1;
  if (long) {
    const limit = formatCount(MAX_LINE_LENGTH);
    throw new Problem({
      en: `Line ${long} is longer than ${limit} characters, the limit for one line.`,
      zh: `第 ${long} 行超过了单行的长度上限 ${limit} 个字符。`,
      ja: `${long} 行目が、1 行の上限 ${limit} 文字を超えています。`,
    });
  }
  return lines;
}
