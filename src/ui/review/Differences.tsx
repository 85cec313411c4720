import type { ReactNode } from 'react';
import { say } from '../../app/locale';
import type { Losses } from '../../review/results/losses';
import { words } from './phrases';
import styles from './review.module.css';

function sharedStart(a: readonly string[], b: readonly string[]): number {
  const first = a.findIndex((character, at) => character !== b[at]);
  return first < 0 ? a.length : first;
}

/** A text, with the stretch marked in which it differs from another. */
export function Differing({ text, from }: { text: string; from: string }): ReactNode {
  const [own, other] = [[...text], [...from]];
  const start = sharedStart(own, other);
  const end = own.length - sharedStart(own.slice(start).reverse(), other.slice(start).reverse());
  return (
    <>
      {own.slice(0, start).join('')}
      {end > start && <mark className={styles.mark}>{own.slice(start, end).join('')}</mark>}
      {own.slice(end).join('')}
    </>
  );
}

export function LossNote({ losses }: { losses?: Losses }): ReactNode {
  if (!losses) return null;
  const lost = [...losses.numbers, ...losses.symbols].join(' ');
  const notes = [lost && say(words.lacks(lost)), losses.length && say(words.shorter(losses.length))];
  return <span className={styles.loss}>{notes.filter(Boolean).join(' · ')}</span>;
}
