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
  sourceLost: (path: string) => ({
    en: `${path} was a source of the last build and cannot be read now, so the last build stays. Mend it, or leave it out.`,
    zh: `${path} 是上次构建的来源，现在无法读取，因此保留上次的构建。请修复该文件，或不再指定它。`,
    ja: `前回の入力ファイル ${path} を読めないため、前回の結果を残しました。ファイルを直すか、指定から外してください。`,
  }),
  badPattern: (pattern: string, cause: string) => ({
    en: `${pattern} is not a regular expression: ${cause}.`,
    zh: `${pattern} 不是有效的正则表达式：${cause}。`,
    ja: `${pattern} は正規表現として読めません：${cause}。`,
  }),
  ruleLanguage: (language: string, languages: Pair<string>) => ({
    en: `A rule is for the language “${language}”, and this corpus is ${languages.join('-')}.`,
    zh: `有一条规则针对语言“${language}”，而本语料库为 ${languages.join('-')}。`,
    ja: `言語「${language}」向けのルールがありますが、コーパスは ${languages.join('-')} です。`,
  }),
  notManifest: {
    en: 'This is not a manifest that Awase wrote.',
    zh: '这不是 Awase 生成的清单。',
    ja: 'Awase が書き出したマニフェストではありません。',
  },
  needsFrozen: {
    en: "The manifest's build used frozen sets. Give their file with --freeze, or the backup that holds them.",
    zh: '该清单的构建使用了冻结的数据集。请用 --freeze 指定其文件，或提供含有它们的备份。',
    ja: 'このマニフェストは固定したセットを使っています。--freeze でそのファイルを、またはそれを含むバックアップを指定してください。',
  },
  notInFiles: (episode: string) => ({
    en: `The text of ${episode} is not in its source files, or they are gone, so it cannot be released without its text. Import it again, or unfreeze sets that hold pairs of it.`,
    zh: `${episode} 的文本不在其来源文件中，或来源文件已丢失，因此无法生成不含文本的发布版。请重新导入，或解除冻结含有其句对的数据集。`,
    ja: `${episode} の本文が元のファイルにないか、ファイル自体がないため、本文なしでは公開できません。インポートし直すか、そのペアを含むセットの固定を解除してください。`,
  }),
  changedPlaces: {
    en: 'places.jsonl is not beside the manifest, or is not the file that the manifest lists.',
    zh: '清单旁没有 places.jsonl，或该文件与清单所列不符。',
    ja: 'places.jsonl がマニフェストと同じ場所にないか、記載のものと異なります。',
  },
  missingSource: (sha256: string) => ({
    en: `The release needs this file, and none that was given has its content (${sha256.slice(0, 12)}…).`,
    zh: `该发布版需要此文件，但所给文件中没有内容与之相同的（${sha256.slice(0, 12)}…）。`,
    ja: `このファイルが必要ですが、同じ内容のものが見つかりません（${sha256.slice(0, 12)}…）。`,
  }),
  missingRows: {
    en: 'The release needs rows of this table that no given file has. If the table was edited, give its earlier versions too. If it is not UTF-8, name its encoding with --encoding.',
    zh: '该发布版需要此表格中的一些行，但所给文件中没有。如果表格被修改过，请同时提供其早期版本；如果它不是 UTF-8，请用 --encoding 指定编码。',
    ja: 'この表の行のうち、どのファイルにもないものがあります。表を編集した場合は以前の版も指定してください。UTF-8 でない場合は --encoding で文字コードを指定してください。',
  },
  textBesideRelease: (path: string) => ({
    en: `Frozen sets hold text, so ${path} must not be in a release that has none. Choose a place outside --out.`,
    zh: `冻结的数据集含有文本，因此 ${path} 不能放在不含文本的发布版中。请选择 --out 之外的位置。`,
    ja: `固定したセットには本文が含まれるため、${path} を本文なしの公開版の中には置けません。--out の外を指定してください。`,
  }),
  otherBytes: (names: readonly string[], version: string) => ({
    en: `These did not come out as the manifest says: ${names.join(', ')}. Try Awase ${version}, which made the release.`,
    zh: `以下文件与清单不符：${names.join('、')}。请改用生成该发布版的 Awase ${version}。`,
    ja: `次のファイルがマニフェストと一致しません：${names.join('、')}。作成に使われた Awase ${version} で試してください。`,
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
