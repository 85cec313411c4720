import type { ReactNode } from 'react';
import { say } from '../../app/locale';
import { removedBy, type Outcome } from '../../corpus/build/manifest';
import { figure } from '../../model/phrase';
import styles from './corpus.module.css';
import { words } from './phrases';

/** Where the pairs go: the first figure is the sum of the others. */
export function Totals({ outcome, isStale }: { outcome?: Outcome; isStale?: boolean }): ReactNode {
  const totals = [
    [words.read, outcome && outcome.census.read + outcome.census.equivalents],
    [words.removed, outcome && Object.values(removedBy(outcome)).reduce((a, b) => a + b)],
    [words.train, outcome?.split.train],
    [words.dev, outcome?.sets.dev.length],
    [words.test, outcome?.sets.test.length],
  ] as const;
  return (
    <dl className={styles.totals} aria-busy={isStale}>
      {totals.map(([name, count]) => (
        <div key={name.en}>
          <dt>{say(name)}</dt>
          <dd>{count === undefined ? '–' : figure(count)}</dd>
        </div>
      ))}
    </dl>
  );
}
