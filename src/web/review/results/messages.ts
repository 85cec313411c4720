import { formatCount, plural, type Message } from '../../../base/message';
import type { ProposalStatus } from '../../../review/results/proposals';
import type { TableKind } from '../../../review/results/tables';
import type { QuestionId } from '../../../review/round/round';

export const VOTE_HEADINGS: Partial<Record<QuestionId, Message>> = {
  fluency: { en: 'Judged unnatural by', zh: '认为不自然的人数', ja: '不自然とした人数' },
  edit: { en: 'Edited by', zh: '作出修改的人数', ja: '修正した人数' },
  verify: { en: 'Judged better by', zh: '认为更好的人数', ja: '改善とした人数' },
};

export const OUTCOME_WORDS: Record<ProposalStatus, Message> = {
  ready: { en: 'Accepted', zh: '已通过', ja: '承認済み' },
  held: { en: 'Accepted, but loses something', zh: '已通过，但有内容丢失', ja: '承認済み（欠落あり）' },
  waiting: { en: 'Awaiting answers', zh: '等待作答', ja: '回答待ち' },
  applied: { en: 'Applied', zh: '已应用', ja: '適用済み' },
  declined: { en: 'Declined', zh: '未采用', ja: '不採用' },
  apart: { en: 'Pair has changed', zh: '句对已变动', ja: '対訳ペアが変更済み' },
};

export const TABLE_WORDS: Record<TableKind, { name: Message; holds: Message }> = {
  results: {
    name: { en: 'Results', zh: '结果', ja: '集計結果' },
    holds: {
      en: 'Progress, votes, scores and agreement.',
      zh: '进度、票数、得分和一致性。',
      ja: '進捗、得票、スコア、一致度。',
    },
  },
  disputed: {
    name: { en: 'Disputed items', zh: '有分歧的项', ja: '意見が分かれた項目' },
    holds: {
      en: 'One row each, with every reviewer’s answer.',
      zh: '每项一行，含每位评审人的答案。',
      ja: '1 件 1 行で、各評価者の回答を含みます。',
    },
  },
  answers: {
    name: { en: 'All answers', zh: '全部答案', ja: 'すべての回答' },
    holds: {
      en: 'The same for every item, with what became of each edit.',
      zh: '涵盖所有项，并注明每条修改的去向。',
      ja: 'すべての項目について、修正の採否とともに出力します。',
    },
  },
};

export const messages = {
  openPair: { en: 'Open in the editor', zh: '在编辑器中打开', ja: 'エディターで開く' },
  settings: { en: 'Round settings', zh: '轮次设置', ja: 'レビューの設定' },
  exportTables: { en: 'Export a table', zh: '导出表格', ja: '表をエクスポート' },
  importAnswers: { en: 'Import answers', zh: '导入答案', ja: '回答をインポート' },
  send: { en: 'Send to reviewers', zh: '发给评审人', ja: '評価者に送る' },
  answerMyself: { en: 'Answer myself', zh: '自己作答', ja: '自分で回答する' },
  tallying: { en: 'Counting', zh: '正在统计', ja: '集計中' },
  drawn: (size: number, population: number, seed: number) => ({
    en: `${plural(size, 'item')} drawn from ${formatCount(population)}, seed ${seed}`,
    zh: `从 ${formatCount(population)} 条中抽取 ${formatCount(size)} 项，种子 ${seed}`,
    ja: `${formatCount(population)} 件から ${formatCount(size)} 件を抽出（シード ${seed}）`,
  }),
  drawnOutputs: (size: number, lines: number, seed: number) => ({
    en: `${plural(size, 'translation')} drawn for a test set of ${plural(lines, 'line')}, seed ${seed}`,
    zh: `从 ${formatCount(lines)} 行测试集的译文中抽取 ${formatCount(size)} 条，种子 ${seed}`,
    ja: `${formatCount(lines)} 行のテストセットの訳文から ${formatCount(size)} 件を抽出、シード ${seed}`,
  }),
  noTasksYet: {
    en: 'Nothing has reached this step.',
    zh: '还没有内容进入这一步。',
    ja: 'このステップに進んだものはありません。',
  },
  complete: { en: 'Complete', zh: '已完成', ja: '完了' },
  missing: (count: number) => ({
    en: `${plural(count, 'answer')} to go`,
    zh: `还需 ${formatCount(count)} 条答案`,
    ja: `残り ${formatCount(count)} 回答`,
  }),
  mean: { en: 'Mean', zh: '平均分', ja: '平均' },
  accuracy: { en: 'Accuracy', zh: '准确率', ja: '正解率' },
  interval: (range: string) => ({
    en: `95% interval ${range}`,
    zh: `95% 置信区间 ${range}`,
    ja: `95% 信頼区間 ${range}`,
  }),
  agreement: { en: 'Agreement', zh: '一致性', ja: '一致度' },
  alpha: { en: 'Krippendorff’s alpha', zh: 'Krippendorff α 系数', ja: 'クリッペンドルフの α' },
  pairsOmitting: { en: 'Pairs with an omission', zh: '有漏译的句对', ja: '訳抜けのあるペア' },
  pairsAdding: { en: 'Pairs with an addition', zh: '有增译的句对', ja: '付け足しのあるペア' },
  charactersOmitted: { en: 'Characters omitted', zh: '漏译字数占比', ja: '訳抜けの文字の割合' },
  charactersAdded: { en: 'Characters added', zh: '增译字数占比', ja: '付け足しの文字の割合' },
  outOf: ({ en, zh, ja }: Message, all: number) => ({
    en: `${en} (of ${all})`,
    zh: `${zh}（共 ${all} 人）`,
    ja: `${ja}（${all} 人中）`,
  }),
  count: { en: 'Sentences', zh: '句数', ja: '文の数' },
  share: { en: 'Share', zh: '占比', ja: '割合' },
  byReviewer: { en: 'By reviewer', zh: '按评审人', ja: '評価者別' },
  system: { en: 'System', zh: '系统', ja: 'システム' },
  group: { en: 'Group', zh: '小组', ja: 'グループ' },
  reviewer: { en: 'Reviewer', zh: '评审人', ja: '評価者' },
  distribution: { en: 'Distribution', zh: '分布', ja: '分布' },
  answers: { en: 'Answers', zh: '答案数', ja: '回答数' },
  showMore: { en: 'Show more', zh: '显示更多', ja: 'さらに表示' },
  restInTable: (count: number) => ({
    en: `The exported table has ${formatCount(count)} more.`,
    zh: `其余 ${formatCount(count)} 项见导出的表格。`,
    ja: `残り ${formatCount(count)} 件はエクスポートした表で確認できます。`,
  }),
  disputed: { en: 'Disputed', zh: '有分歧', ja: '意見が分かれた項目' },
  disputedHelp: {
    en: 'Grades lie two or more apart, or no answer has more than two thirds of the votes.',
    zh: '评分相差两级以上，或没有任何答案得票超过三分之二。',
    ja: '評価が 2 段階以上離れているか、3 分の 2 を超える票を得た回答がないものです。',
  },
  apart: { en: 'Set apart', zh: '不计入', ja: '集計対象外' },
  apartHelp: {
    en: 'These pairs have changed or gone since they were drawn. Their answers are kept, but neither counted nor applied.',
    zh: '这些句对在抽取后已被改动或删除。其答案会保留，但不计入统计，也不会应用。',
    ja: '抽出後に変更または削除された対訳ペアです。回答は残りますが、集計にも適用にも使われません。',
  },
  edits: { en: 'Edits', zh: '修改', ja: '修正' },
  equivalents: { en: 'Equivalent translations', zh: '内容对等的译文', ja: '過不足のない訳' },
  editsHelp: {
    en: 'An applied edit is a correction: the original stays underneath. One that loses numbers, symbols or much of its length is only applied on its own.',
    zh: '应用的修改以更正的形式保存，原文仍然保留。丢失数字、符号或大幅变短的修改只能逐条应用。',
    ja: '適用した修正は訂正として保存され、元の文も残ります。数字や記号が抜けた修正、大幅に短い修正は、1 件ずつしか適用されません。',
  },
  equivalentsHelp: {
    en: 'Each is kept beside the original, and a build with domain tags on has both, each under its own tag.',
    zh: '每条都与原译文并存，开启领域标签后，构建结果会包含两个版本，各带自己的标签。',
    ja: '元の訳と並べて保存され、ドメインタグをオンにして作成すると、両方がそれぞれのタグ付きで出力されます。',
  },
  freezes: {
    en: 'Applying freezes the development and test sets, so that no edit can enter them.',
    zh: '应用时会冻结开发集和测试集，使修改不会进入其中。',
    ja: '適用すると開発セットとテストセットが固定され、修正がそこに入ることはありません。',
  },
  foundBetter: (better: number, all: number) => ({
    en: `better for ${better} of ${all}`,
    zh: `${all} 人中 ${better} 人认为更好`,
    ja: `${all} 人中 ${better} 人が改善と判定`,
  }),
  apply: { en: 'Apply', zh: '应用', ja: '適用' },
  decline: { en: 'Keep the original', zh: '保留原文', ja: '元の文を残す' },
  applyAll: (count: number) => ({
    en: `Apply ${formatCount(count)} accepted`,
    zh: `应用已通过的 ${formatCount(count)} 条`,
    ja: `承認済みの ${formatCount(count)} 件を適用`,
  }),
  undoAll: (count: number) => ({
    en: `Undo ${formatCount(count)} applied`,
    zh: `撤销已应用的 ${formatCount(count)} 条`,
    ja: `適用済みの ${formatCount(count)} 件を元に戻す`,
  }),
  changingCorpus: { en: 'Changing the corpus', zh: '正在更新语料库', ja: 'コーパスを更新中' },
  buildDecides: {
    en: 'A build still leaves out a pair that is doubtful, fails a check, or is held out.',
    zh: '存疑、未通过检查或被留出的句对，构建时仍会排除。',
    ja: '要確認のペア、チェックに通らないペア、評価用に取り分けたペアは、作成時に除かれます。',
  },
  changedCount: (count: number) => ({
    en: `Left ${plural(count, 'pair')} alone, changed since the round was drawn.`,
    zh: `${formatCount(count)} 个句对在抽样后已被改动，未作修改。`,
    ja: `${formatCount(count)} 件は抽出後に変更されているため、適用しませんでした。`,
  }),
  unfitCount: (count: number) => ({
    en: `Declined ${formatCount(count)} that would only close the space between two rows, or leave a row empty. Merge those rows in the editor and edit them there.`,
    zh: `有 ${formatCount(count)} 条只是去掉两行之间的空格，或会使某一行变空，未予采用。请在编辑器中合并这些行后再修改。`,
    ja: `${formatCount(count)} 件は、行の間の空白を詰めるだけか、空の行ができるため、適用しませんでした。エディターで行を結合してから編集してください。`,
  }),
  appliedCount: (count: number) => ({
    en: `Applied ${formatCount(count)} to the library.`,
    zh: `已将 ${formatCount(count)} 条写入资料库。`,
    ja: `${formatCount(count)} 件をライブラリに適用しました。`,
  }),
  spared: (count: number) => ({
    en: `Left ${plural(count, 'pair')} alone, now in the development or test set.`,
    zh: `${formatCount(count)} 个句对现已属于开发集或测试集，未作改动。`,
    ja: `${formatCount(count)} 件は現在、開発セットまたはテストセットに含まれるため、変更しませんでした。`,
  }),
};
