import { plural, formatCount } from '../../../base/message';

export const messages = {
  proposed: { en: 'Proposed episodes', zh: '建议的剧集', ja: 'エピソードの候補' },
  found: (episodes: number, files: number) => ({
    en: `${plural(episodes, 'episode')} in ${plural(files, 'file')}`,
    zh: `${formatCount(files)} 个文件，${formatCount(episodes)} 集`,
    ja: `${formatCount(files)} ファイル、${formatCount(episodes)} エピソード`,
  }),
  store: (episodes: number) => ({
    en: `Import ${plural(episodes, 'episode')}`,
    zh: `导入 ${formatCount(episodes)} 集`,
    ja: `${formatCount(episodes)} エピソードをインポート`,
  }),
  stored: (episodes: number) => ({
    en: `${plural(episodes, 'episode')} imported`,
    zh: `已导入 ${formatCount(episodes)} 集`,
    ja: `${formatCount(episodes)} エピソードをインポートしました`,
  }),
  known: (episodes: number) => ({
    en: `${formatCount(episodes)} already in the library`,
    zh: `${formatCount(episodes)} 集已在资料库中`,
    ja: `${formatCount(episodes)} 件はライブラリに登録済み`,
  }),
  unused: (files: number) => ({
    en: `${plural(files, 'file')} left over`,
    zh: `剩余 ${formatCount(files)} 个文件`,
    ja: `残りのファイル ${formatCount(files)} 件`,
  }),
  report: { en: 'Import report', zh: '导入报告', ja: 'インポート結果' },
  discard: { en: 'Discard', zh: '放弃', ja: '破棄' },
  dismiss: { en: 'Dismiss', zh: '关闭', ja: '閉じる' },

  episode: { en: 'Episode', zh: '剧集', ja: 'エピソード' },
  file: { en: 'File', zh: '文件', ja: 'ファイル' },
  why: { en: 'Why', zh: '原因', ja: '理由' },
  grounds: { en: 'Paired by', zh: '配对依据', ja: '組み合わせの根拠' },
  actions: { en: 'Actions', zh: '操作', ja: '操作' },
  leftovers: { en: 'Files left over', zh: '剩余的文件', ja: '残りのファイル' },
  leaveOut: { en: 'Leave out', zh: '排除', ja: '外す' },
  bringBack: { en: 'Bring back', zh: '恢复', ja: '戻す' },
  pairWith: { en: 'Pair with…', zh: '配对…', ja: '組み合わせる…' },
  lines: (count: number) => ({
    en: plural(count, 'line'),
    zh: `${formatCount(count)} 句`,
    ja: `${formatCount(count)} 行`,
  }),
  converted: { en: 'converted to simplified', zh: '已转为简体', ja: '簡体字に変換' },

  basis: {
    bilingual: { en: 'Bilingual file', zh: '双语文件', ja: '二言語ファイル' },
    alone: { en: 'The only two', zh: '仅此两个文件', ja: 'この 2 件のみ' },
    name: { en: 'Name', zh: '文件名', ja: 'ファイル名' },
    content: { en: 'Content', zh: '内容', ja: '内容' },
    hand: { en: 'You', zh: '手动', ja: '手動' },
  },
  verdict: {
    same: { en: '✓ Content agrees', zh: '✓ 内容相符', ja: '✓ 内容も一致' },
    unknown: { en: '? Not confirmed by content', zh: '? 内容未能证实', ja: '? 内容では未確認' },
    different: { en: '✕ Different episodes', zh: '✕ 不是同一集', ja: '✕ 別のエピソード' },
  },
  alike: (percent: number) => ({ en: `${percent}% alike`, zh: `相似度 ${percent}%`, ja: `類似度 ${percent}%` }),
  wasKnown: { en: 'Already in the library', zh: '已在资料库中', ja: 'ライブラリに登録済み' },

  column: [
    { en: 'Left column', zh: '左栏', ja: '左の列' },
    { en: 'Right column', zh: '右栏', ja: '右の列' },
  ],
  threshold: (percent: number) => ({
    en: `Pair documents that are at least ${percent}% alike`,
    zh: `相似度达到 ${percent}% 的文档才配对`,
    ja: `類似度 ${percent}% 以上の文書を組み合わせる`,
  }),

  encodingOf: (name: string) => ({ en: `Encoding of ${name}`, zh: `${name} 的编码`, ja: `${name} の文字コード` }),
  whichReads: { en: 'Which one reads properly?', zh: '哪一种显示正常？', ja: '正しく読めるのはどれですか？' },
  onlyEncoding: {
    en: 'The file can be read in only one encoding.',
    zh: '此文件只能以一种编码读取。',
    ja: 'このファイルを読める文字コードは 1 つだけです。',
  },
  reading: { en: 'Reading…', zh: '正在读取…', ja: '読み込み中…' },
  useEncoding: { en: 'Use this encoding', zh: '使用此编码', ja: 'この文字コードにする' },
};
