// Files that are taken for subtitles or text and are not, each with what to do about it.
import type { Message } from '../base/message';

export const fileRefusals = {
  empty: { en: 'It is empty.', zh: '文件是空的。', ja: 'ファイルが空です。' },
  bitmap: {
    en: 'It belongs to a picture-based subtitle, which needs OCR to SRT or ASS first.',
    zh: '这是图形字幕，需要先用 OCR 转成 SRT 或 ASS。',
    ja: '画像形式の字幕です。先に OCR で SRT か ASS に変換してください。',
  },
  binary: {
    en: 'It is an image or another binary file, not subtitle text.',
    zh: '这是图片或其他二进制文件，不是字幕文本。',
    ja: '画像などのバイナリファイルで、字幕のテキストではありません。',
  },
  document: {
    en: 'It is a PDF or word processor document. Save it as plain text first.',
    zh: '这是 PDF 或文字处理文档，请先另存为纯文本。',
    ja: 'PDF またはワープロの文書です。先にテキスト形式で保存してください。',
  },
  webPage: {
    en: 'It is a web page, not subtitles. The download may have failed.',
    zh: '这是网页而不是字幕，可能是下载失败了。',
    ja: '字幕ではなくウェブページです。ダウンロードに失敗した可能性があります。',
  },
  unknown: {
    en: 'It is in no subtitle format that Awase reads: no line gives a time.',
    zh: '这不是 Awase 能读取的字幕格式：没有任何一行带有时间。',
    ja: 'Awase が読める字幕形式ではありません。時刻を持つ行がありません。',
  },
  unknownMarkup: (root: string) => ({
    en: `It is XML of a kind that Awase does not read (<${root}>). Convert it to SRT or plain text first.`,
    zh: `这是 Awase 无法读取的 XML（<${root}>），请先转换成 SRT 或纯文本。`,
    ja: `Awase が読めない種類の XML です（<${root}>）。先に SRT かテキストに変換してください。`,
  }),
  unknownJson: {
    en: 'It is JSON with no list of timed text that Awase knows. Convert it to SRT or plain text first.',
    zh: '这个 JSON 中没有 Awase 能识别的带时间的文本，请先转换成 SRT 或纯文本。',
    ja: 'この JSON には Awase が読める時刻付きテキストがありません。先に SRT かテキストに変換してください。',
  },
  damagedJson: {
    en: 'It is JSON that is damaged or cut short.',
    zh: '这个 JSON 已损坏或不完整。',
    ja: 'この JSON は壊れているか、途中で切れています。',
  },
  unknownData: {
    en: 'It is data in a form that Awase does not read. Convert it to SRT or plain text first.',
    zh: '这是 Awase 无法读取的数据格式，请先转换成 SRT 或纯文本。',
    ja: 'Awase が読めない形式のデータです。先に SRT かテキストに変換してください。',
  },
  noText: { en: 'It holds no subtitles or text.', zh: '其中没有字幕或文本。', ja: '字幕も本文もありません。' },
  noTimes: (line: number) => ({
    en: `None of its subtitles can be read. The first fault is on line ${line}.`,
    zh: `所有字幕条都无法读取，第一处错误在第 ${line} 行。`,
    ja: `読み取れる字幕がありません。最初の誤りは ${line} 行目です。`,
  }),
  otherFormat: (format: string) => ({
    en: `It is a ${format} subtitle. Convert it to SRT or ASS first.`,
    zh: `这是 ${format} 字幕，请先转换成 SRT 或 ASS。`,
    ja: `${format} 形式の字幕です。先に SRT か ASS に変換してください。`,
  }),
};

/** Patterns for the head of a file that no reader would take. */
const NOT_TEXT: readonly (readonly [RegExp, Message])[] = [
  // oxlint-disable-next-line no-control-regex
  [/^PG[^]{0,10}\0|^# VobSub index|^timestamp: [\d:]+, filepos/m, fileRefusals.bitmap],
  [/^(%PDF-|\{\\rtf)/, fileRefusals.document],
  [/^\{\d+\}\{\d*\}/, fileRefusals.otherFormat('MicroDVD')],
  [/^Scenarist_SCC/, fileRefusals.otherFormat('Scenarist')],
];

// oxlint-disable-next-line no-control-regex
const CONTROLS = /[\0-\x08\x0e-\x19\x1c-\x1f]/g;

/** Why a file that starts with this text is neither subtitles that we read nor prose. */
export function foreignCause(head: string): Message | undefined {
  const known = NOT_TEXT.find(([pattern]) => pattern.test(head));
  return known?.[1] ?? ((head.match(CONTROLS)?.length ?? 0) > head.length / 50 ? fileRefusals.binary : undefined);
}
