import { formatCount, type Message } from '../../base/message';
import { SET_SIZE } from '../settings';
import type { BuildResult, Step } from './manifest';

export const STEP_NAMES: Record<Step, Message> = {
  broken: { en: 'Broken characters', zh: '乱码', ja: '文字化け' },
  markup: { en: 'Leftover markup', zh: '残留标记', ja: 'タグの残り' },
  copy: { en: 'Untranslated copy', zh: '未翻译的照抄', ja: '未翻訳のコピー' },
  language: { en: 'Wrong language', zh: '语言不符', ja: '言語の誤り' },
  simplified: { en: 'Simplified hanzi in Japanese', zh: '日文中的简体字', ja: '日本語中の簡体字' },
  ratio: { en: 'Extreme length ratio', zh: '长度比异常', ja: '極端な長さの比' },
  numbers: { en: 'Numbers disagree', zh: '数字不一致', ja: '数字の不一致' },
  meaning: { en: 'Not a translation', zh: '意思不符', ja: '意味の不一致' },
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
