import type { ReactNode } from 'react';
import { formatCount, plural } from '../../../base/message';
import { describeRejected } from '../../../corpus/build/messages';
import type { RejectedPair } from '../../../corpus/sets/rejected';
import type { Sets } from '../../../formats/training/sets';
import { Button } from '../../kit/Button';
import { Inline } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { PairList } from '../PairList';

const messages = {
  title: { en: 'Pairs called bad', zh: '被判为不佳的句对', ja: '不良とされたペア' },
  replace: (count: number) => ({
    en: `Replace ${plural(count, 'pair')}`,
    zh: `替换 ${formatCount(count)} 个句对`,
    ja: `${formatCount(count)} 件を差し替える`,
  }),
  effect: {
    en: 'The new pairs come from the held-out episodes. Results from before and after are not strictly comparable.',
    zh: '新句对取自留出的剧集。替换前后的评测结果不能严格比较。',
    ja: '新しいペアは取り分けたエピソードから選びます。差し替えの前後で評価結果は厳密には比較できません。',
  },
  noSpare: (count: number) => ({
    en: `${plural(count, 'pair')} cannot be replaced: nothing that is held out is left to draw. Unfreeze the sets to draw them again.`,
    zh: `有 ${formatCount(count)} 个句对无法替换：留出的内容中已无可抽取的句对。可解除冻结后重新抽取。`,
    ja: `${formatCount(count)} 件は差し替えられません。取り分けた中に選べるペアがありません。固定を解除すると抽出し直せます。`,
  }),
};

/** Each replacement takes its pair's place, so the other lines of the set's files stay where they are. */
function withReplacements(sets: Sets, rejected: readonly RejectedPair[]): Sets {
  const replaced = { ...sets, dev: [...sets.dev], test: [...sets.test] };
  for (const { set, index, replacement } of rejected) if (replacement) replaced[set][index] = replacement;
  return replaced;
}

interface Props {
  readonly sets: Sets;
  readonly rejected: readonly RejectedPair[];
  readonly freeze: (sets: Sets) => void;
}

/** The frozen pairs that a person called bad, each with what would take its place. */
export function RejectedPairs({ sets, rejected, freeze }: Props): ReactNode {
  const replaceable = rejected.filter(({ replacement }) => replacement).length;
  const pairs = rejected.map(({ set, index, replacement }) => ({ ...sets[set][index], after: replacement?.texts }));
  return (
    <>
      <p>{t(describeRejected(rejected.length))}</p>
      <PairList label={t(messages.title)} languages={sets.languages} pairs={pairs} />
      {replaceable > 0 && (
        <Inline>
          <Button look="primary" onClick={() => freeze(withReplacements(sets, rejected))}>
            {t(messages.replace(replaceable))}
          </Button>
          <small>{t(messages.effect)}</small>
        </Inline>
      )}
      {replaceable < rejected.length && <p>{t(messages.noSpare(rejected.length - replaceable))}</p>}
    </>
  );
}
