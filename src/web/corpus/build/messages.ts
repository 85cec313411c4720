import type { Message } from '../../../base/message';
import type { About, Settings } from '../../../corpus/settings';

export const messages = {
  pairs: { en: 'Pairs', zh: '句对', ja: 'ペア' },
  songs: { en: 'Include songs', zh: '包含歌曲', ja: '歌を含める' },
  normalise: {
    en: 'Normalise line wraps, widths, punctuation and caption quotes',
    zh: '规范化折行、全半角、标点和整句引号',
    ja: '折り返し・全角半角・句読点・全体を囲む括弧を正規化する',
  },
  documents: {
    en: 'Also write episodes in order, for translation with context',
    zh: '另按剧集顺序输出，用于带上下文的翻译',
    ja: '文脈つき翻訳用に、エピソード順のファイルも書き出す',
  },
  standOff: {
    en: 'For publishing: write no subtitle text, only its places in the source files',
    zh: '用于发布：不写出字幕文本，只记录其在来源文件中的位置',
    ja: '公開用：字幕の本文は書かず、元ファイル中の位置だけを書き出す',
  },
  card: { en: 'Data card', zh: '数据卡', ja: 'データカード' },
  describe: { en: 'Describe', zh: '说明对象', ja: '説明の対象' },
  everySeries: { en: 'Every series', zh: '所有系列', ja: 'すべてのシリーズ' },
  names: { en: 'Name the annotators', zh: '列出标注者姓名', ja: '作業者の名前を載せる' },
  files: { en: 'Files', zh: '文件', ja: 'ファイル' },
  direction: { en: 'Direction', zh: '方向', ja: '翻訳方向' },
  tokens: { en: 'Spaces', zh: '切分', ja: '分かち書き' },
  tags: {
    en: 'Add domain tags and equivalent translations',
    zh: '加入领域标签和内容对等译文',
    ja: 'ドメインタグと内容等価訳を加える',
  },
  tagsHint: (tag: string) => ({
    en: `Each source line begins with its series’ tag. Equivalent translations get <${tag}>.`,
    zh: `每个源句以所属系列的标签开头。内容对等译文的标签为 <${tag}>。`,
    ja: `各原文の先頭にシリーズのタグが付きます。内容等価訳には <${tag}> が付きます。`,
  }),
  build: { en: 'Build and download', zh: '构建并下载', ja: '作成してダウンロード' },
  buildHint: {
    en: 'A ZIP file of the three sets, with a data card and a manifest of sources, settings, counts and checksums.',
    zh: '得到一个 ZIP 文件，内含三个数据集，以及数据卡和记录来源、设置、数量和校验和的清单。',
    ja: '3 つのセットとデータカード、出典・設定・件数・チェックサムを記したマニフェストを ZIP にまとめます。',
  },
  building: { en: 'Building', zh: '正在构建', ja: '作成しています' },
  built: (name: string) => ({ en: `Built ${name}.`, zh: `已构建 ${name}。`, ja: `${name} を作成しました。` }),
};

const everywhere = (name: string): Message => ({ en: name, zh: name, ja: name });

export const FORMAT_LABELS: Record<Settings['format'], Message> = {
  tsv: everywhere('TSV'),
  moses: everywhere('fairseq / Moses'),
  jsonl: everywhere('Hugging Face JSONL'),
  tmx: everywhere('TMX 1.4'),
  xces: everywhere('XCES (OPUS)'),
  xlsx: everywhere('XLSX'),
};

export const ABOUT_LABELS: Record<keyof About, Message> = {
  source: { en: 'Source', zh: '来源', ja: '入手元' },
  group: { en: 'Subtitle group', zh: '字幕组', ja: '字幕の制作者' },
  licence: { en: 'Licence', zh: '许可协议', ja: 'ライセンス' },
  original: { en: 'Original language', zh: '原作语言', ja: '原語' },
};

export const TOKEN_LABELS: Record<Settings['tokens'], Message> = {
  plain: { en: 'As written', zh: '保持原样', ja: 'そのまま' },
  character: { en: 'By character', zh: '按字', ja: '文字単位' },
  word: { en: 'By word', zh: '按词', ja: '単語単位' },
};
