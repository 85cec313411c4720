import { plural, formatCount, type Message } from '../../../base/message';
import type { Population } from '../../../review/round/round';

export const PAIRS_WORDS: Record<Population['pairs'], Message> = {
  exported: { en: 'Confident and confirmed', zh: '可信的和已确认的', ja: '確実なものと確定済みのもの' },
  checked: { en: 'Checked by a person', zh: '仅人工确认的', ja: '人が確認したもののみ' },
  all: { en: 'Doubtful ones too', zh: '包括存疑的', ja: '要確認も含める' },
};

export const SYSTEM_FILE_WORDS = {
  test: {
    choose: { en: 'Choose the test set', zh: '选择测试集', ja: 'テストセットを選択' },
    help: {
      en: 'The one that was translated: the corpus ZIP, test.tsv, or its two line-aligned files.',
      zh: '即实际送去翻译的那一份：语料库的 ZIP 文件、test.tsv，或逐行对齐的两个文件。',
      ja: '翻訳に使ったもの：コーパスの ZIP、test.tsv、または行が対応した 2 つのファイル。',
    },
  },
  outputs: {
    choose: { en: 'Choose the outputs', zh: '选择系统输出', ja: 'システムの出力を選択' },
    help: {
      en: 'One file a system, line for line with the test set. Only you see their names.',
      zh: '每个系统一个文件，与测试集逐行对应。系统名称只有你能看到。',
      ja: 'システムごとに 1 ファイルで、テストセットと行を対応させます。名前は評価者に伝わりません。',
    },
  },
};

export const messages = {
  systemName: (number: number) => ({
    en: `Name of system ${number}`,
    zh: `系统 ${number} 的名称`,
    ja: `システム ${number} の名前`,
  }),
  removeSystem: { en: 'Remove', zh: '移除', ja: '外す' },
  corpusPurpose: {
    en: 'Grade the corpus’s pairs from 1 to 5 on the Japan Patent Office’s scale.',
    zh: '按日本特许厅（JPO）的标准，为语料库的句对评 1 至 5 分。',
    ja: 'コーパスの対訳ペアを、特許庁（JPO）の基準で 5 段階評価します。',
  },
  systems: { en: 'Translation systems', zh: '翻译系统评测', ja: '翻訳システムの評価' },
  systemsPurpose: {
    en: 'Grade systems’ outputs on the same scale, unnamed and shuffled, with BLEU and chrF beside the grades.',
    zh: '按同一标准为系统输出评分（匿名并打乱顺序），同时给出 BLEU 和 chrF。',
    ja: 'システムの出力を、名前を伏せて順不同で同じ基準により評価し、BLEU と chrF も併記します。',
  },
  create: { en: 'Create the round', zh: '创建轮次', ja: 'レビューを作成' },
  drawing: { en: 'Drawing the sample', zh: '正在抽样', ja: 'サンプルを抽出中' },
  emptyLibrary: {
    en: 'The library has no pairs to draw from. Import some first.',
    zh: '资料库中还没有可抽取的句对，请先导入。',
    ja: 'ライブラリに対訳ペアがありません。先にインポートしてください。',
  },
  series: { en: 'Series', zh: '系列', ja: 'シリーズ' },
  all: { en: 'All', zh: '全部', ja: 'すべて' },
  any: { en: 'Any', zh: '不限', ja: '指定なし' },
  narrow: { en: 'More filters', zh: '更多筛选', ja: 'さらに絞り込む' },
  pairs: { en: 'Pairs', zh: '句对', ja: '対訳ペア' },
  containing: { en: 'Containing', zh: '包含文字', ja: '含む文字列' },
  shortest: { en: 'Shortest translation (characters)', zh: '译文最少字数', ja: '訳文の最小文字数' },
  longest: { en: 'Longest translation (characters)', zh: '译文最多字数', ja: '訳文の最大文字数' },
  spareSets: {
    en: 'Leave the development and test sets alone',
    zh: '不改动开发集和测试集',
    ja: '開発セットとテストセットは対象にしない',
  },
  size: { en: 'Sample size', zh: '样本量', ja: 'サンプル数' },
  seed: { en: 'Seed', zh: '随机种子', ja: 'シード' },
  objections: { en: 'Must object', zh: '需反对人数', ja: '必要な指摘数' },
  settings: { en: 'Round settings', zh: '轮次设置', ja: 'レビューの設定' },
  groups: { en: 'Groups', zh: '小组', ja: 'グループ' },
  groupsHelp: {
    en: 'Reviewers given the same group are also counted together.',
    zh: '填写相同小组的评审人还会合并统计。',
    ja: '同じグループ名の評価者は、まとめた集計も表示されます。',
  },
  send: { en: 'Send to reviewers', zh: '发给评审人', ja: '評価者に送る' },
  sendHelp: {
    en: 'The file holds the tasks that still need answers, and nobody’s answers. A reviewer opens it on the Review screen, and sends back a file of answers.',
    zh: '文件只包含仍需作答的任务，不含任何人的答案。评审人在评审页面打开它，再把答案文件发回。',
    ja: 'ファイルには回答が足りない問題だけが入り、他の人の回答は含まれません。評価者はレビュー画面で開き、回答ファイルを送り返します。',
  },
  sendAgain: {
    en: 'Send a new one after each step.',
    zh: '每完成一步，请重新发送一份。',
    ja: 'ステップが進むごとに、新しいファイルを送ってください。',
  },
  shares: { en: 'Divide among reviewers', zh: '分配给几位评审人', ja: '分担する評価者の人数' },
  oneFile: { en: 'One file for everyone', zh: '所有人共用一个文件', ja: '全員に同じファイル' },
  sharesHelp: {
    en: 'With more reviewers than a task needs, give each a share of their own.',
    zh: '评审人多于每项所需人数时，可以给每人各分一份。',
    ja: '1 件に必要な人数より評価者が多いときは、1 人ずつ別のファイルを渡せます。',
  },
  share: (number: number) => ({ en: `Share ${number}`, zh: `第 ${number} 份`, ja: `分担 ${number}` }),
  exportRound: { en: 'Export the round file', zh: '导出轮次文件', ja: 'レビューファイルをエクスポート' },
  tasksWritten: (count: number) => ({
    en: `The file holds ${plural(count, 'task')}.`,
    zh: `文件包含 ${formatCount(count)} 项任务。`,
    ja: `${formatCount(count)} 問を書き出しました。`,
  }),
  nothingOpen: {
    en: 'No task needs another answer, so there is nothing to send.',
    zh: '所有任务的答案都已足够，没有需要发送的内容。',
    ja: '回答が足りない問題はないため、送るものはありません。',
  },
};
