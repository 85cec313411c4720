import type { ReactNode } from 'react';
import { formatCount } from '../../base/message';
import { countRead, countRemoved, type BuildResult } from '../../corpus/build/result';
import { t } from '../kit/locale';
import styles from './corpus.module.css';
import { messages } from './messages';

/** Where the pairs go: the first figure is the sum of the others. */
export function Totals({ result, isStale }: { result?: BuildResult; isStale?: boolean }): ReactNode {
  const totals = [
    [undefined, messages.read, result && countRead(result) + result.stats.equivalents],
    ['−', messages.removed, result && Object.values(countRemoved(result)).reduce((a, b) => a + b)],
    ['=', messages.train, result?.counts.train],
    ['+', messages.dev, result?.sets.dev.length],
    ['+', messages.test, result?.sets.test.length],
  ] as const;
  return (
    <dl className={styles.totals} aria-busy={isStale}>
      {totals.map(([sign, name, count]) => (
        <div key={name.en} data-sign={sign}>
          <dt>{t(name)}</dt>
          <dd>{count === undefined ? '–' : formatCount(count)}</dd>
        </div>
      ))}
    </dl>
  );
}
