import { useState, type ReactNode } from 'react';
import type { CountedList } from '../../../review/results/tally';
import { Button } from '../../kit/Button';
import { t } from '../../kit/locale';
import { messages } from './messages';
import styles from './results.module.css';

const AT_FIRST = 10;
const MORE = 50;

/** The head of a list that may be very long. */
export function Shown<T>({
  listed,
  children,
}: {
  listed: CountedList<T>;
  children: (value: T) => ReactNode;
}): ReactNode {
  const [shown, setShown] = useState(AT_FIRST);
  const { count, first } = listed;
  return (
    <>
      <ul className={styles.list}>{first.slice(0, shown).map(children)}</ul>
      {shown < first.length ? (
        <Button className={styles.more} onClick={() => setShown(shown + MORE)}>
          {t(messages.showMore)}
        </Button>
      ) : (
        count > first.length && <small>{t(messages.restInTable(count - first.length))}</small>
      )}
    </>
  );
}
