import { formatCount, plural, type Message } from '../../base/message';
import type { Scale } from './scale';

export const messages = {
  noScores: {
    en: 'No line has a pair’s id and a number. The ids are in a JSONL export, and look like 4fb9c86defc517ab.',
    zh: '没有任何一行同时含有句对的 id 和数字。id 见 JSONL 导出文件，形如 4fb9c86defc517ab。',
    ja: 'ペアの id と数値がそろった行がありません。id は JSONL の書き出しにあり、4fb9c86defc517ab のような形です。',
  },
  notJson: {
    en: 'This JSON is damaged or cut short.',
    zh: '此 JSON 已损坏或不完整。',
    ja: 'この JSON は壊れているか、途中で切れています。',
  },
  manyColumns: (labels: readonly string[]): Message => ({
    en: `Several columns have numbers: ${labels.join(', ')}. Keep only the id and the score.`,
    zh: `有多列数字：${labels.join('、')}。请只保留 id 和得分两列。`,
    ja: `数値の列が複数あります（${labels.join('、')}）。id とスコアの列だけを残してください。`,
  }),
  column: (label: string): Message => ({
    en: `The scores are those under “${label}”.`,
    zh: `得分取自“${label}”列。`,
    ja: `スコアは「${label}」の列から読みました。`,
  }),
  unreadable: (count: number, first: number): Message => ({
    en: `${plural(count, 'line')} with no id or no number passed over, beginning with line ${formatCount(first)}.`,
    zh: `有 ${formatCount(count)} 行缺少 id 或数字，已跳过（最早在第 ${formatCount(first)} 行）。`,
    ja: `id か数値のない ${formatCount(count)} 行を飛ばしました（最初は ${formatCount(first)} 行目）。`,
  }),
  repeated: (count: number): Message => ({
    en: `${plural(count, 'id')} came again with another score. The last one counts.`,
    zh: `有 ${formatCount(count)} 个 id 重复出现且得分不同，以最后一个为准。`,
    ja: `${formatCount(count)} 件の id が別のスコアで再び現れたため、最後のものを使います。`,
  }),
  rescaled: ([low, high]: Scale): Message => ({
    en: `The scores are not from 0 to 1, so ${low} counts as 0 and ${high} as 1.`,
    zh: `得分不在 0 到 1 之间，因此将 ${low} 视为 0，${high} 视为 1。`,
    ja: `スコアが 0〜1 の範囲にないため、${low} を 0、${high} を 1 として扱います。`,
  }),
  noneKnown: {
    en: 'None of the scores’ ids is that of a pair here. Score a JSONL export of these very pairs.',
    zh: '得分文件中的 id 均不属于这里的句对。请为这些句对的 JSONL 导出文件评分。',
    ja: 'スコアの id は、どれもここのペアのものではありません。これらのペアの JSONL の書き出しを採点してください。',
  },
  needed: (name: string): Message => ({
    en: `The manifest’s build used the scores in ${name}. Give them again with --scores.`,
    zh: `该清单的构建使用了 ${name} 中的得分。请用 --scores 再次提供。`,
    ja: `このマニフェストのビルドは ${name} のスコアを使っています。--scores でもう一度指定してください。`,
  }),
  offScale: (threshold: number): Message => ({
    en: `--min-score ${threshold} is neither from 0 to 1 nor on the scale of a file given with --scores.`,
    zh: `--min-score ${threshold} 既不在 0 到 1 之间，也不在 --scores 文件的得分范围内。`,
    ja: `--min-score ${threshold} は 0〜1 の範囲にも、--scores のファイルの尺度にも入っていません。`,
  }),
  matched: ({ used, unknown, missing }: Record<'used' | 'unknown' | 'missing', number>): Message => ({
    en: `Scores were found for ${plural(used, 'pair')}. Missing: ${plural(missing, 'pair')}, for which Awase’s own score stands. Unknown: ${plural(unknown, 'id')}.`,
    zh: `${formatCount(used)} 个句对有得分。缺少得分的 ${formatCount(missing)} 个句对沿用 Awase 的得分。未知 id：${formatCount(unknown)} 个。`,
    ja: `${formatCount(used)} ペアにスコアがありました。スコアのない ${formatCount(missing)} ペアには Awase のスコアを使います。不明な id は ${formatCount(unknown)} 件です。`,
  }),
};
