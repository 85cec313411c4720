import { formatCount, type Message } from '../base/message';
import type { Pair } from '../model/pair';
import type { BuildResult, Step } from './build/manifest';
import { SET_SIZE } from './settings';

export const messages = {
  noColumns: (languages?: Pair<string>) => ({
    en: `No two columns of text ${languages ? `in ${languages.join(' and ')}` : 'in different languages'} were found. If there are, head them with their language codes, such as zh and ja, and save the file in UTF-8.`,
    zh: `未找到${languages ? `语言为 ${languages.join(' 和 ')} ` : '语言不同'}的两列文本。如果确实有，请用语言代码（如 zh 和 ja）作为列标题，并以 UTF-8 保存。`,
    ja: `${languages ? `${languages.join(' と ')} の` : '言語の異なる'}テキスト列が 2 つ見つかりません。ある場合は、zh や ja などの言語コードを見出しにし、UTF-8 で保存してください。`,
  }),
  noPartner: {
    en: 'This file has one column, and no partner to read it with line for line. Name the two alike, as in a.zh.txt and a.ja.txt.',
    zh: '该文件只有一列，且没有可与之逐行对应的文件。请将两个文件命名为 a.zh.txt 和 a.ja.txt 这样的形式。',
    ja: 'このファイルは 1 列だけで、行ごとに対応する相手がありません。a.zh.txt と a.ja.txt のように名前をそろえてください。',
  },
  notATable: {
    en: 'This is not a table of pairs. Subtitles are imported in the library.',
    zh: '这不是句对表格。字幕请在资料库中导入。',
    ja: '対訳の表ではありません。字幕はライブラリでインポートしてください。',
  },
  otherLanguages: (found: Pair<string>, wanted: Pair<string>) => ({
    en: `Its pairs are ${found.join('-')}, and this corpus is ${wanted.join('-')}.`,
    zh: `其句对为 ${found.join('-')}，而本语料库为 ${wanted.join('-')}。`,
    ja: `この対訳は ${found.join('-')} ですが、コーパスは ${wanted.join('-')} です。`,
  }),
  otherSets: (languages: Pair<string>) => ({
    en: `The frozen sets are for another language pair, ${languages.join('-')}.`,
    zh: `冻结的数据集属于另一语言对：${languages.join('-')}。`,
    ja: `固定したセットは別の言語ペア（${languages.join('-')}）のものです。`,
  }),
  inTheWay: (path: string) => ({
    en: `The build could write over its own source, ${path}. Choose another folder for --out.`,
    zh: `构建可能会覆盖其来源文件 ${path}。请为 --out 选择其他文件夹。`,
    ja: `入力ファイル ${path} を上書きするおそれがあります。--out に別のフォルダーを指定してください。`,
  }),
  noPairs: (doubtful = 0) => ({
    en: `There are no pairs to build a corpus from${doubtful ? ', besides doubtful ones' : ''}.`,
    zh: `${doubtful ? '除存疑句对外，' : ''}没有可用于构建语料库的句对。`,
    ja: `${doubtful ? '要確認のペアのほかに、' : ''}コーパスを作るための対訳ペアがありません。`,
  }),
  noSeries: (series: string, known: readonly string[]) => {
    const some = known.slice(0, 10).join(', ') + (known.length > 10 ? ', …' : '');
    return {
      en: `There is no series “${series}” to hold out. There are: ${some}`,
      zh: `没有可留出的系列“${series}”。现有系列：${some}`,
      ja: `評価用に取り分けるシリーズ「${series}」がありません。あるのは次のとおりです：${some}`,
    };
  },
};

export const STEP_NAMES: Record<Step, Message> = {
  broken: { en: 'Broken characters', zh: '乱码', ja: '文字化け' },
  markup: { en: 'Leftover markup', zh: '残留标记', ja: 'タグの残り' },
  copy: { en: 'Untranslated copy', zh: '未翻译的照抄', ja: '未翻訳のコピー' },
  language: { en: 'Wrong language', zh: '语言不符', ja: '言語の誤り' },
  simplified: { en: 'Simplified hanzi in Japanese', zh: '日文中的简体字', ja: '日本語中の簡体字' },
  ratio: { en: 'Extreme length ratio', zh: '长度比异常', ja: '極端な長さの比' },
  numbers: { en: 'Numbers disagree', zh: '数字不一致', ja: '数字の不一致' },
  duplicates: { en: 'Duplicates', zh: '重复', ja: '重複' },
  overlap: { en: 'Shares a side with the sets', zh: '与开发集或测试集同句', ja: '開発・テストと同じ文' },
  heldSeries: { en: 'Rest of held-out series', zh: '留出系列的其余部分', ja: '取り分けたシリーズの残り' },
};

function shortfallOf({ settings, sets, isFrozen }: BuildResult): Message | undefined {
  const size = settings.size ?? SET_SIZE;
  if (isFrozen || sets.dev.length === size) return undefined;
  const [dev, test, asked, length] = [sets.dev.length, sets.test.length, size, settings.minLength].map(formatCount);
  return {
    en: `The corpus is too small for two sets of ${asked} ${settings.checkedOnly ? 'checked ' : ''}pairs of at least ${length} characters, so they are smaller: ${dev} for development and ${test} for test.`,
    zh: `语料库太小，不足以抽出两组各 ${asked} 个、至少 ${length} 字的${settings.checkedOnly ? '已核对' : ''}句对，因此已缩小：开发集 ${dev} 个，测试集 ${test} 个。`,
    ja: `コーパスが小さく、${length} 文字以上の${settings.checkedOnly ? '確認済み' : ''}ペアを ${asked} 件ずつ取れないため、開発セットは ${dev} 件、テストセットは ${test} 件になりました。`,
  };
}

const lostSeries = (series: string): Message => ({
  en: `The frozen sets hold out the series “${series}”, and there is none of that name. If it has been renamed, its other pairs are now in training: give it its old name.`,
  zh: `冻结的数据集留出了系列“${series}”，但没有此名称的系列。如果它已被重命名，其余句对现已进入训练集，请改回原名。`,
  ja: `固定したセットはシリーズ「${series}」を取り分けていますが、その名前のシリーズがありません。名前を変えた場合は残りのペアが学習に入るため、元の名前に戻してください。`,
});

const NO_TRAINING: Message = {
  en: 'No pair is left for training.',
  zh: '没有剩余的句对可用于训练。',
  ja: '学習に使えるペアが残っていません。',
};

/** How a build falls short of what was asked. */
export function cautionsOf(outcome: BuildResult): Message[] {
  const lost = outcome.sets.heldSeries.filter((series) => !outcome.census.bySeries.has(series));
  const cautions = [shortfallOf(outcome), ...lost.map(lostSeries), outcome.split.train ? undefined : NO_TRAINING];
  return cautions.filter((caution) => caution !== undefined);
}
