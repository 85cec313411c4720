import { formatCount, plural, type Message } from '../../base/message';
import { SET_SIZE } from '../settings';
import type { BuildResult } from './result';
import type { BuildStep } from './steps';

export const STEP_NAMES: Record<BuildStep | 'normalise', Message> = {
  songs: { en: 'Songs', zh: '歌曲', ja: '歌' },
  normalise: { en: 'Normalising', zh: '规范化', ja: '正規化' },
  rules: { en: 'Your rules', zh: '自定义规则', ja: '独自のルール' },
  broken: { en: 'Broken characters', zh: '乱码', ja: '文字化け' },
  markup: { en: 'Leftover markup', zh: '残留标记', ja: 'タグの残り' },
  copy: { en: 'Untranslated copy', zh: '未翻译的照抄', ja: '未翻訳のコピー' },
  language: { en: 'Wrong language', zh: '语言不符', ja: '言語の誤り' },
  simplified: { en: 'Simplified hanzi in Japanese', zh: '日文中的简体字', ja: '日本語中の簡体字' },
  ratio: { en: 'Extreme length ratio', zh: '长度比异常', ja: '極端な長さの比' },
  numbers: { en: 'Numbers disagree', zh: '数字不一致', ja: '数字の不一致' },
  meaning: { en: 'Not a translation', zh: '意思不符', ja: '意味の不一致' },
  score: { en: 'Low score', zh: '得分低', ja: '低スコア' },
  duplicates: { en: 'Duplicates', zh: '重复', ja: '重複' },
  overlap: { en: 'Shares a side with the sets', zh: '与开发集或测试集同句', ja: '開発・テストと同じ文' },
  nearDuplicates: { en: 'Near-duplicates of the sets', zh: '与开发集或测试集近似', ja: '開発・テストとほぼ同じ文' },
  heldEpisodes: { en: 'Rest of held-out episodes', zh: '留出剧集的其余部分', ja: '取り分けたエピソードの残り' },
  heldSeries: { en: 'Rest of held-out series', zh: '留出系列的其余部分', ja: '取り分けたシリーズの残り' },
};

export function describeShortfall({ settings, sets, isFrozen }: BuildResult): Message | undefined {
  const size = settings.size ?? SET_SIZE;
  if (isFrozen || Math.min(sets.dev.length, sets.test.length) === size) return undefined;
  const [dev, test, asked, length] = [sets.dev.length, sets.test.length, size, settings.minLength].map(formatCount);
  return {
    en: `The corpus is too small for two sets of ${asked} ${settings.checkedOnly ? 'checked ' : ''}pairs of at least ${length} characters, so they are smaller: ${dev} for development and ${test} for test.`,
    zh: `语料库太小，不足以抽出两组各 ${asked} 个、至少 ${length} 字的${settings.checkedOnly ? '已核对' : ''}句对，因此已缩小：开发集 ${dev} 个，测试集 ${test} 个。`,
    ja: `コーパスが小さく、${length} 文字以上の${settings.checkedOnly ? '確認済み' : ''}ペアを ${asked} 件ずつ取れないため、開発セットは ${dev} 件、テストセットは ${test} 件になりました。`,
  };
}

const lostSeries = (series: string): Message => ({
  en: `The frozen sets hold out the series “${series}”, and the corpus has none of its episodes.`,
  zh: `冻结的数据集留出了系列“${series}”，但语料库中没有它的任何剧集。`,
  ja: `固定したセットはシリーズ「${series}」を取り分けていますが、そのエピソードはコーパスにありません。`,
});

const TOO_FEW: Record<'episode' | 'series', Message> = {
  episode: {
    en: 'Too few episodes can be held out whole, so the sets are drawn by pair, and training has their neighbours.',
    zh: '可整集留出的剧集太少，因此按句对抽取，其相邻句对会留在训练集中。',
    ja: '丸ごと取り分けられるエピソードが足りないため、ペア単位で抽出しました。前後のペアは学習に入ります。',
  },
  series: {
    en: 'Too few series can be held out whole, so training has other parts of the sets’ series.',
    zh: '可整体留出的系列太少，因此训练集含有同一系列的其他部分。',
    ja: '丸ごと取り分けられるシリーズが足りないため、同じシリーズのほかの部分が学習に入ります。',
  },
};

function describeFallback({ settings: { split }, sets, isFrozen, episodes }: BuildResult): Message | undefined {
  if (isFrozen || split === 'pair' || sets.heldSeries.length || !sets.test.length) return undefined;
  return split === 'series' || (episodes && !sets.heldEpisodes?.length) ? TOO_FEW[split] : undefined;
}

const NO_TRAINING: Message = {
  en: 'No pair is left for training.',
  zh: '没有剩余的句对可用于训练。',
  ja: '学習に使えるペアが残っていません。',
};

export const describeRejected = (count: number): Message => ({
  en: `The frozen sets still have ${plural(count, 'pair')} that a person called wrong or dropped.`,
  zh: `冻结的数据集中仍有 ${formatCount(count)} 个句对已被判为错误或被丢弃。`,
  ja: `固定したセットに、誤りとされたか除外されたペアが ${formatCount(count)} 件残っています。`,
});

function locateRejected({ rejected, sets }: BuildResult): Message | undefined {
  if (!rejected.length) return undefined;
  const { en, zh, ja } = describeRejected(rejected.length);
  const { episode, row } = sets[rejected[0].set][rejected[0].index];
  return {
    en: `${en} The first is ${episode}, row ${row + 1}. Replace them under Corpus → Sets.`,
    zh: `${zh}第一个是 ${episode} 第 ${row + 1} 行。可在“语料库 → 数据集”中替换。`,
    ja: `${ja}最初のものは ${episode} の ${row + 1} 行目です。「コーパス → セット」で差し替えられます。`,
  };
}

/** How a build falls short of what was asked. */
export function listCautions(result: BuildResult): Message[] {
  const lost = result.sets.heldSeries.filter((series) => !result.stats.bySeries.has(series));
  return [
    describeShortfall(result),
    describeFallback(result),
    locateRejected(result),
    ...lost.map(lostSeries),
    result.counts.train ? undefined : NO_TRAINING,
  ].filter((caution) => caution !== undefined);
}
