import type { Pair } from '../model/pair';

export const messages = {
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
