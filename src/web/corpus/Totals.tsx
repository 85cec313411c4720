import type { ReactNode } from 'react';
import { formatCount } from '../../base/message';
import { removedBy, type BuildResult } from '../../corpus/build/manifest';
import { t } from '../kit/locale';
import styles from './corpus.module.css';
import { messages } from './messages';

/** Where the pairs go: the first figure is the sum of the others. */
export function Totals({ outcome, isStale }: { outcome?: BuildResult; isStale?: boolean }): ReactNode {
  const totals = [
    [messages.read, outcome && outcome.census.read + outcome.census.equivalents],
    [messages.removed, outcome && Object.values(removedBy(outcome)).reduce((a, b) => a + b)],
    [messages.train, outcome?.split.train],
    [messages.dev, outcome?.sets.dev.length],
    [messages.test, outcome?.sets.test.length],
  ] as const;
  return (
    <dl className={styles.totals} aria-busy={isStale}>
      {totals.map(([name, count]) => (
        <div key={name.en}>
          <dt>{t(name)}</dt>
          <dd>{count === undefined ? '–' : formatCount(count)}</dd>
        </div>
      ))}
    </dl>
  );
}
