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
  waiting: (episodes: number) => ({
    en: `${formatCount(episodes)} to go`,
    zh: `还剩 ${formatCount(episodes)} 集`,
    ja: `残り ${formatCount(episodes)} 件`,
  }),
  failed: (episodes: number) => ({
    en: `${formatCount(episodes)} failed`,
    zh: `${formatCount(episodes)} 集失败`,
    ja: `${formatCount(episodes)} 件が失敗`,
  }),
  deleted: (episodes: number) => ({
    en: `${plural(episodes, 'episode')} that you had deleted ${episodes === 1 ? 'was' : 'were'} not imported again.`,
    zh: `此前删除的 ${formatCount(episodes)} 集未重新导入。`,
    ja: `削除済みの ${formatCount(episodes)} エピソードは再インポートしていません。`,
  }),
  retry: { en: 'Try again', zh: '重试', ja: '再試行' },
  revive: { en: 'Import anyway', zh: '仍然导入', ja: 'それでもインポート' },
  moreFailures: (count: number) => ({
    en: `And ${formatCount(count)} more`,
    zh: `另有 ${formatCount(count)} 个`,
    ja: `ほか ${formatCount(count)} 件`,
  }),
  dismiss: { en: 'Dismiss', zh: '关闭', ja: '閉じる' },

  episode: { en: 'Episode', zh: '剧集', ja: 'エピソード' },
  series: { en: 'Series', zh: '系列', ja: 'シリーズ' },
  grounds: { en: 'Paired by', zh: '配对依据', ja: '組み合わせの根拠' },
  actions: { en: 'Actions', zh: '操作', ja: '操作' },
  search: { en: 'Search series and files', zh: '搜索系列和文件', ja: 'シリーズとファイルを検索' },
  show: { en: 'Show', zh: '显示', ja: '表示' },
  filter: {
    all: { en: 'All', zh: '全部', ja: 'すべて' },
    decide: { en: 'To decide', zh: '待决定', ja: '要確認' },
    episodes: { en: 'Episodes', zh: '剧集', ja: 'エピソード' },
    unused: { en: 'Left over', zh: '剩余文件', ja: '残りのファイル' },
    copies: { en: 'Duplicates', zh: '重复文件', ja: '重複' },
  },
  nothingFound: { en: 'Nothing matches.', zh: '没有匹配项。', ja: '一致するものはありません。' },
  episodes: (count: number) => ({
    en: plural(count, 'episode'),
    zh: `${formatCount(count)} 集`,
    ja: `${formatCount(count)} エピソード`,
  }),
  doneOf: (done: number, count: number) => ({
    en: `${formatCount(done)} of ${plural(count, 'episode')} done`,
    zh: `已完成 ${formatCount(done)} / ${formatCount(count)} 集`,
    ja: `${formatCount(count)} エピソード中 ${formatCount(done)} 件完了`,
  }),
  toDecide: (count: number) => ({
    en: `${formatCount(count)} to decide`,
    zh: `${formatCount(count)} 项待决定`,
    ja: `要確認 ${formatCount(count)} 件`,
  }),
  copies: (count: number) => ({
    en: plural(count, 'duplicate'),
    zh: `${formatCount(count)} 个重复文件`,
    ja: `重複 ${formatCount(count)} 件`,
  }),
  rename: { en: 'Rename', zh: '重命名', ja: '名前を変更' },
  searchFiles: { en: 'Search files', zh: '搜索文件', ja: 'ファイルを検索' },
  partnerOf: (name: string) => ({
    en: `A partner for ${name}`,
    zh: `为 ${name} 配对`,
    ja: `${name} と組み合わせるファイル`,
  }),
  likely: { en: 'Likely', zh: '很可能匹配', ja: '有力' },
  inUse: { en: 'In an episode', zh: '已用于某一集', ja: 'エピソードで使用中' },
  use: { en: 'Use this file', zh: '改用此文件', ja: 'このファイルを使う' },
  takeFrom: {
    separate: (language: string) => ({
      en: `Take ${language} from the separate files`,
      zh: `${language}改用单独的文件`,
      ja: `${language}を別ファイルから取る`,
    }),
    bilingual: (language: string) => ({
      en: `Take ${language} from the bilingual files`,
      zh: `${language}改用双语文件`,
      ja: `${language}を二言語ファイルから取る`,
    }),
  },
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
  wasDeleted: { en: 'Deleted earlier', zh: '此前已删除', ja: '削除済み' },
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
