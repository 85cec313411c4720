import { plural, formatCount, type Message } from '../../../base/message';

/** The Japan Patent Office's adequacy scale, from 5 down to 1. */
export const JPO_SCALE: readonly Message[] = [
  { en: 'All of it (100%)', zh: '全部传达（100%）', ja: 'すべて伝わっている（100%）' },
  { en: 'Nearly all of it (80% or more)', zh: '几乎全部传达（80% 以上）', ja: 'ほとんど伝わっている（80% 以上）' },
  { en: 'More than half (50–80%)', zh: '传达了一半以上（50–80%）', ja: '半分以上は伝わっている（50〜80%）' },
  { en: 'Some of it (20–50%)', zh: '传达了一部分（20–50%）', ja: '一部は伝わっている（20〜50%）' },
  { en: 'Hardly any (under 20%)', zh: '几乎没有传达（不足 20%）', ja: 'ほとんど伝わっていない（20% 未満）' },
];

export const messages = {
  task: { en: 'Task', zh: '任务', ja: '課題' },
  before: { en: 'Before', zh: '上文', ja: '前の文' },
  after: { en: 'After', zh: '下文', ja: '次の文' },
  progress: { en: 'Progress', zh: '进度', ja: '進捗' },
  back: { en: 'Back', zh: '上一题', ja: '戻る' },
  skip: { en: 'Skip', zh: '跳过', ja: 'スキップ' },
  next: { en: 'Next', zh: '下一题', ja: '次へ' },
  number: (number: number) => ({
    en: `No. ${formatCount(number)}`,
    zh: `第 ${formatCount(number)} 题`,
    ja: `${formatCount(number)} 問目`,
  }),
  empty: { en: '(nothing)', zh: '（空）', ja: '（出力なし）' },
  neither: { en: 'Neither is better', zh: '不相上下', ja: 'どちらとも言えない' },
  finished: { en: 'You have answered everything.', zh: '你已全部答完。', ja: 'すべて回答しました。' },
  skipped: (count: number) => ({
    en: `This is the end, with ${plural(count, 'task')} unanswered.`,
    zh: `已到末尾，还有 ${formatCount(count)} 题未答。`,
    ja: `最後まで来ました。未回答が ${formatCount(count)} 件あります。`,
  }),
  toSkipped: { en: 'Go to the unanswered', zh: '前往未答的题', ja: '未回答の問題へ' },
  toRound: { en: 'The round’s page', zh: '轮次页面', ja: 'レビューのページ' },
  toResults: { en: 'See the results', zh: '查看结果', ja: '結果を見る' },
  yourEdit: { en: 'Your edit', zh: '你的修改', ja: '修正後の文' },
  saveEdit: { en: 'Save the edit', zh: '保存修改', ja: '修正を保存' },
  nothingToMend: { en: 'Nothing to mend', zh: '无需修改', ja: '修正の必要なし' },
  markOmitted: {
    en: 'Source: mark the words that were omitted',
    zh: '原文：标出漏译的词',
    ja: '原文：訳されていない語に印を付ける',
  },
  markAdded: {
    en: 'Translation: mark the words that were added',
    zh: '译文：标出增译的词',
    ja: '訳文：付け足された語に印を付ける',
  },
  equivalent: {
    en: 'Equivalent translation (optional)',
    zh: '内容对等的译文（可选）',
    ja: '過不足のない訳（任意）',
  },
  markingKeys: {
    en: 'Click a word, or move with the arrow keys and mark it with Space.',
    zh: '点击词语，或用方向键移动并按空格键标记。',
    ja: '語をクリックするか、矢印キーで移動してスペースキーで印を付けます。',
  },
  saveMarks: { en: 'Save and go on', zh: '保存并继续', ja: '保存して次へ' },
  isEquivalent: { en: 'Nothing omitted or added', zh: '没有漏译或增译', ja: '過不足なし' },
};
