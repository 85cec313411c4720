import { diffChars } from 'diff';
import type { ReactNode } from 'react';
import type { Losses } from '../../review/results/losses';
import { t } from '../kit/locale';
import { messages } from './messages';
import styles from './review.module.css';

/** Comparing takes time with the square of the differences. Texts with more than these are marked whole. */
const MOST_DIFFERENCES = 200;

/** A text, with the parts marked that another lacks. */
export function Differing({ text, from }: { text: string; from: string }): ReactNode {
  const parts = diffChars(from, text, { maxEditLength: MOST_DIFFERENCES }) ?? [
    { value: text, added: true, removed: false },
  ];
  return parts.map(({ value, added, removed }, at) =>
    added ? (
      <mark key={at} className={styles.mark}>
        {value}
      </mark>
    ) : (
      !removed && value
    ),
  );
}

export function LossNote({ losses }: { losses?: Losses }): ReactNode {
  if (!losses) return null;
  const lost = [...losses.numbers, ...losses.symbols].join(' ');
  const notes = [lost && t(messages.lacks(lost)), losses.length && t(messages.shorter(losses.length))];
  return <span className={styles.loss}>{notes.filter(Boolean).join(' · ')}</span>;
}
