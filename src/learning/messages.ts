import { formatCount, plural, type Message } from '../base/message';
import type { LearnedCounts } from './learn';

export function learnedFrom({ pairs, glossary }: LearnedCounts): Message {
  const list = (ofPairs: string, and: string, ofTerms: string): string =>
    [pairs && ofPairs, glossary && ofTerms].filter(Boolean).join(and);
  return {
    en: `Learned from ${list(plural(pairs, 'pair'), ' and ', plural(glossary, 'glossary term'))}`,
    zh: `已学习 ${list(`${formatCount(pairs)} 个句对`, '和 ', `${formatCount(glossary)} 条术语`)}`,
    ja: `${list(`対訳 ${formatCount(pairs)} 件`, 'と', `用語 ${formatCount(glossary)} 語`)}から学習済み`,
  };
}
