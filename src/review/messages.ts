import { plural, formatCount } from '../base/message';

export const messages = {
  nothingToReview: {
    en: 'Nothing matches these settings, so there is nothing to review.',
    zh: '没有符合这些设置的内容可供评审。',
    ja: 'この条件に合うものがないため、レビューを作成できません。',
  },
  tooManyItems: (most: number) => ({
    en: `A round holds at most ${formatCount(most)} items. Draw a smaller sample.`,
    zh: `一个轮次最多包含 ${formatCount(most)} 项，请减小样本量。`,
    ja: `1 回のレビューは最大 ${formatCount(most)} 件です。サンプル数を減らしてください。`,
  }),
  unevenOutput: (name: string, lines: number, expected: number) => ({
    en: `${name} has ${plural(lines, 'line')}, but the test set has ${formatCount(expected)}. They must match line for line.`,
    zh: `${name} 有 ${formatCount(lines)} 行，而测试集有 ${formatCount(expected)} 行。两者必须逐行对应。`,
    ja: `${name} は ${formatCount(lines)} 行ですが、テストセットは ${formatCount(expected)} 行です。行数が一致している必要があります。`,
  }),
  missingLine: (name: string, line: number) => ({
    en: `${name} lacks a line near line ${formatCount(line)}: from there on it is out of step with the test set.`,
    zh: `${name} 在第 ${formatCount(line)} 行附近缺少一行，此后各行与测试集错位。`,
    ja: `${name} は ${formatCount(line)} 行目付近で行が欠けており、以降がテストセットとずれています。`,
  }),
  testSetShape: {
    en: 'The test set must be one table with two language columns, or two files with one sentence a line.',
    zh: '测试集应为一个含两个语言列的表格，或两个每行一句的文件。',
    ja: 'テストセットには、2 言語の列を持つ表 1 つか、1 行 1 文のファイル 2 つを指定してください。',
  },
  outputColumns: (name: string) => ({
    en: `${name} has several columns. An output file must hold only the translations, one a line.`,
    zh: `${name} 含有多列。系统输出文件只能包含译文，每行一句。`,
    ja: `${name} には複数の列があります。出力ファイルには訳文だけを 1 行に 1 文ずつ入れてください。`,
  }),
  otherSources: (name: string) => ({
    en: `${name} translates other sentences than this test set's.`,
    zh: `${name} 翻译的不是这个测试集的句子。`,
    ja: `${name} は、このテストセットとは別の文を翻訳したものです。`,
  }),
  outputLanguage: {
    en: 'The outputs are not all in the same language. Start a round for each direction.',
    zh: '各系统输出的语言不一致。请为每个翻译方向分别创建轮次。',
    ja: 'システム出力の言語がそろっていません。翻訳方向ごとにレビューを作成してください。',
  },
  tooLarge: (megabytes: number) => ({
    en: `The file is larger than ${megabytes} MB, which is more than a review round takes.`,
    zh: `文件超过 ${megabytes} MB，超出了评审轮次的上限。`,
    ja: `ファイルが ${megabytes} MB を超えており、レビューでは扱えません。`,
  }),
  notReviewFile: {
    en: 'This is not a round file or an answers file, or it was cut short.',
    zh: '这不是轮次文件或答案文件，或者文件不完整。',
    ja: 'レビューファイルでも回答ファイルでもないか、途中で切れています。',
  },
  tooNew: {
    en: 'This was made by a newer release of Awase. Update the app to open it.',
    zh: '此内容由更新版本的 Awase 创建，请更新应用后再打开。',
    ja: '新しいバージョンの Awase で作成されています。アプリを更新してから開いてください。',
  },
  damaged: (where: string) => ({
    en: `The file is damaged at “${where}”. Ask for it again.`,
    zh: `文件在“${where}”处已损坏，请重新索取。`,
    ja: `ファイルの「${where}」が破損しています。送り直してもらってください。`,
  }),
  notLedHere: (name: string) => ({
    en: `These answers belong to “${name}”, which was not created in this library. Send the file to the round’s lead.`,
    zh: `这些答案属于“${name}”，该轮次不是在此资料库中创建的。请把文件发给轮次负责人。`,
    ja: `この回答は「${name}」のものですが、このライブラリで作成されたレビューではありません。担当者にファイルを送ってください。`,
  }),
  noSuchRound: {
    en: 'There is no such round in this browser.',
    zh: '此浏览器中没有该轮次。',
    ja: 'このブラウザーにそのレビューはありません。',
  },
};
