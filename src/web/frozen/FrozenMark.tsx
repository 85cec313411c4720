import type { ReactNode } from 'react';
import type { HeldSet } from '../../formats/training/sets';
import { t } from '../kit/locale';
import styles from './frozen.module.css';

const NAMES = {
  dev: { en: 'Dev set', zh: '开发集', ja: '開発セット' },
  test: { en: 'Test set', zh: '测试集', ja: 'テストセット' },
};

const HINT = {
  en: 'This is in a frozen set. The set keeps the text that it had, and training never gets this pair, however it is corrected.',
  zh: '此句对属于已冻结的数据集。数据集保留冻结时的文本；无论如何修改，此句对都不会进入训练集。',
  ja: '固定したセットのペアです。セットは固定時の文のままで、どう修正してもこのペアが学習に入ることはありません。',
};

export const FrozenMark = ({ set }: { set?: HeldSet }): ReactNode =>
  set && (
    <span className={styles.mark} title={t(HINT)}>
      {t(NAMES[set])}
    </span>
  );
