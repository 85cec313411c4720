import { formatCount } from '../../base/message';
import { MAX_FILE_BYTES } from '../limits';
import { MAX_ARCHIVE_BYTES, MAX_ENTRIES, MAX_NESTING, MAX_UNPACKED_BYTES, megabytes } from './limits';

export const messages = {
  encrypted: {
    en: 'The archive is encrypted. Unpack it with its password, and import the files.',
    zh: '压缩包已加密。请先用密码解压，再导入其中的文件。',
    ja: 'アーカイブは暗号化されています。パスワードで展開してから、中のファイルをインポートしてください。',
  },
  damagedArchive: {
    en: 'The archive is cut short or damaged, or is one part of several. Download it again, or unpack it first.',
    zh: '压缩包不完整、已损坏，或只是分卷之一。请重新下载，或先自行解压。',
    ja: 'アーカイブが途中で切れているか、壊れているか、分割されたものの一部です。ダウンロードし直すか、先に展開してください。',
  },
  otherArchive: {
    en: 'It is compressed with xz, bzip2 or zstd. Unpack it, and import the files.',
    zh: '这是 xz、bzip2 或 zstd 压缩文件。请先解压，再导入其中的文件。',
    ja: 'xz・bzip2・zstd で圧縮されています。展開してから、中のファイルをインポートしてください。',
  },
  largeArchive: {
    en: `The archive is larger than the limit of ${megabytes(MAX_ARCHIVE_BYTES)}. Unpack it, and import the folder.`,
    zh: `压缩包超过 ${megabytes(MAX_ARCHIVE_BYTES)} 的上限。请先解压，再导入文件夹。`,
    ja: `アーカイブが上限の ${megabytes(MAX_ARCHIVE_BYTES)} を超えています。展開してからフォルダーをインポートしてください。`,
  },
  largeContent: {
    en: `Unpacked, it is larger than the limit of ${megabytes(MAX_UNPACKED_BYTES)}.`,
    zh: `解压后的大小超过 ${megabytes(MAX_UNPACKED_BYTES)} 的上限。`,
    ja: `展開後のサイズが上限の ${megabytes(MAX_UNPACKED_BYTES)} を超えています。`,
  },
  largeEntry: {
    en: `Unpacked, it is larger than ${megabytes(MAX_FILE_BYTES)}, the limit for a subtitle or text file.`,
    zh: `解压后超过了字幕或文本文件的大小上限 ${megabytes(MAX_FILE_BYTES)}。`,
    ja: `展開後のサイズが、字幕・テキストファイルの上限 ${megabytes(MAX_FILE_BYTES)} を超えています。`,
  },
  manyEntries: {
    en: `It holds more than the limit of ${formatCount(MAX_ENTRIES)} files.`,
    zh: `其中的文件超过 ${formatCount(MAX_ENTRIES)} 个的上限。`,
    ja: `ファイル数が上限の ${formatCount(MAX_ENTRIES)} 件を超えています。`,
  },
  deepNesting: {
    en: `Archives are nested deeper than the limit of ${MAX_NESTING}.`,
    zh: `压缩包的嵌套超过 ${MAX_NESTING} 层的上限。`,
    ja: `アーカイブの入れ子が上限の ${MAX_NESTING} 段を超えています。`,
  },
  nothingInside: {
    en: 'It holds no subtitle or text files.',
    zh: '其中没有字幕或文本文件。',
    ja: '字幕ファイルもテキストファイルも入っていません。',
  },
  unpackedBackup: {
    en: 'It is part of a backup that was unpacked, so nothing was taken from it. Use the .awase file as Awase saved it.',
    zh: '它属于一个已被解压的备份，未读入任何内容。请使用 Awase 保存的原始 .awase 文件。',
    ja: '展開されたバックアップの一部のため、何も取り込んでいません。Awase が保存したままの .awase ファイルを使ってください。',
  },
  office: {
    en: 'It is an office document. Save it as plain text first.',
    zh: '这是办公文档。请先另存为纯文本。',
    ja: 'オフィス文書です。先にプレーンテキストとして保存してください。',
  },
  lockedBook: {
    en: 'The book is protected by DRM, so its text cannot be read. Use a copy that has no DRM.',
    zh: '这本电子书受 DRM 保护，无法读取正文。请使用没有 DRM 的版本。',
    ja: 'この電子書籍は DRM で保護されているため、本文を読み取れません。DRM のないものを使ってください。',
  },
  damagedBook: (part: string) => ({
    en: `The book is damaged: ${part} is missing or cannot be read.`,
    zh: `电子书已损坏：${part} 缺失或无法读取。`,
    ja: `電子書籍が壊れています。${part} がないか、読み取れません。`,
  }),
  otherVideo: {
    en: 'It is a video, and subtitles are read from MKV videos only.',
    zh: '这是视频文件；只能从 MKV 视频中读取字幕。',
    ja: '動画ファイルです。字幕を読み取れる動画は MKV だけです。',
  },
  damagedVideo: {
    en: 'The video is cut short or damaged. Has it finished downloading?',
    zh: '视频不完整或已损坏。是否已下载完毕？',
    ja: '動画が途中で切れているか、壊れています。ダウンロードは完了していますか？',
  },
  noTracks: {
    en: 'The video has no subtitle tracks. Subtitles that are part of the picture cannot be read.',
    zh: '视频中没有字幕轨。内嵌在画面里的字幕无法读取。',
    ja: '動画に字幕トラックがありません。映像に焼き込まれた字幕は読み取れません。',
  },
  pictureTracks: {
    en: 'The video has only picture-based subtitles, which need OCR to SRT or ASS first.',
    zh: '视频中只有图形字幕，需要先通过 OCR 转为 SRT 或 ASS。',
    ja: '動画には画像字幕しかありません。先に OCR で SRT か ASS に変換してください。',
  },
};
