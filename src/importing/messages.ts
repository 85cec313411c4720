import { plural, formatCount, type Message } from '../base/message';
import type { Leftover } from './pairing/leftovers';

/** Why a file is in no episode. `other` names the file that the reason speaks of. */
export const LEFT_OVER: Record<Leftover['why'], (other: string) => Message> = {
  duplicate: (other) => ({
    en: `A duplicate of ${other}, so it counts once.`,
    zh: `与 ${other} 内容重复，只计一次。`,
    ja: `${other} と同じ内容のため、1 件として数えます。`,
  }),
  covered: (other) => ({
    en: `Its episode is already made from ${other}.`,
    zh: `这一集已由 ${other} 生成。`,
    ja: `このエピソードは ${other} から作成済みです。`,
  }),
  overlap: (other) => ({
    en: `It overlaps ${other}, but holds much more or much less.`,
    zh: `与 ${other} 部分重合，但内容多得多或少得多。`,
    ja: `${other} と一部が重なりますが、分量が大きく異なります。`,
  }),
  stray: () => ({
    en: 'It looks like a note that came with the other files.',
    zh: '它像是随其他文件附带的说明。',
    ja: 'ほかのファイルに付属する説明書きのようです。',
  }),
  different: (other) => ({
    en: `It and ${other} are different episodes.`,
    zh: `它与 ${other} 不是同一集。`,
    ja: `${other} とは別のエピソードです。`,
  }),
  alone: () => ({
    en: 'It has no partner in the other language.',
    zh: '没有与之对应的另一种语言的文件。',
    ja: 'もう一方の言語に対応するファイルがありません。',
  }),
  language: () => ({
    en: 'It is in neither of the two languages.',
    zh: '它不属于所选的两种语言。',
    ja: '対象の 2 言語のどちらでもありません。',
  }),
  speechless: () => ({
    en: 'It has no dialogue, only signs, notes or effects.',
    zh: '其中没有对白，只有屏幕字、注释或特效。',
    ja: 'セリフがなく、画面内の文字、注釈、エフェクトだけです。',
  }),
  garbled: () => ({
    en: 'Its text is garbled: it is damaged, or its encoding was not recognised. Choose another encoding (--encoding on the command line), or save it as UTF-8.',
    zh: '文字是乱码：文件已损坏，或未能识别其编码。请改选编码（命令行用 --encoding），或另存为 UTF-8。',
    ja: '文字化けしています。ファイルが壊れているか、文字コードを判別できません。別の文字コードを選ぶ（コマンドでは --encoding）か、UTF-8 で保存し直してください。',
  }),
  withheld: () => ({ en: 'You left it out.', zh: '已手动排除。', ja: '手動で外しました。' }),
};

const LINES_NAMED = 10;

export function unreadableLines(lines: readonly { readonly line: number }[]): Message {
  const numbers = lines.slice(0, LINES_NAMED).map(({ line }) => line);
  const list = [...numbers, ...(lines.length > LINES_NAMED ? ['…'] : [])].join(', ');
  return {
    en: `${plural(lines.length, 'line')} could not be read (${lines.length > 1 ? 'lines' : 'line'} ${list})`,
    zh: `有 ${formatCount(lines.length)} 行无法读取（第 ${list} 行）`,
    ja: `${formatCount(lines.length)} 行を読み取れませんでした（${list} 行目）`,
  };
}

export const messages = {
  table: {
    en: 'It is a table of ready pairs, which need no aligning. It belongs in the corpus.',
    zh: '这是现成句对的表格，无需对齐，请导入语料库。',
    ja: '対訳ペアの表なので、対応付けは不要です。コーパスに取り込んでください。',
  },
  review: {
    en: 'It is a file of a review round, which opens on the app’s Review screen.',
    zh: '这是评审轮次的文件，请在“评审”页面打开。',
    ja: 'レビューのファイルです。「レビュー」画面で開いてください。',
  },
  notKept: {
    en: 'The import stopped before this file was saved. Give it again.',
    zh: '导入在保存此文件之前就中断了，请重新提供此文件。',
    ja: 'このファイルを保存する前にインポートが中断されました。もう一度指定してください。',
  },
  wrongLanguage: {
    en: 'It has no dialogue in this side’s language.',
    zh: '其中没有这一侧语言的对白。',
    ja: 'この側の言語のセリフが入っていません。',
  },
  wrongEpisode: {
    en: 'It is a different episode.',
    zh: '它不是这一集。',
    ja: '別のエピソードのファイルです。',
  },
  sourceMissing: (name: string): Message => ({
    en: `The library no longer holds the file ${name}.`,
    zh: `资料库中已没有文件 ${name}。`,
    ja: `ファイル ${name} がライブラリに残っていません。`,
  }),
};
