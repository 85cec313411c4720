import { memo, type MouseEvent, type ReactNode } from 'react';
import { sentencesAround, standingOf, type Joinable, type PairKind, type Standing } from '../../../sentences';
import { t } from '../../kit/locale';
import { useSession } from '../../session';
import { goTo, runCommand } from '../state/run';
import styles from './bracket.module.css';
import { messages } from './messages';

/** A row's place in the bracket that runs beside it. It is `passed` if it interrupts the sentence. */
type Part = 'first' | 'middle' | 'last' | 'passed';

export interface Bracketing {
  readonly kind: PairKind;
  readonly part?: Part;
  /** Of the bracketed sentence. */
  readonly standing?: Standing;
}

export function bracketAt(episode: Joinable, index: number): Bracketing {
  const around = sentencesAround(episode, index);
  const own = around.find(({ rows }) => rows.includes(index))!;
  const { rows, kind } = own;
  if (rows.length > 1) {
    const part = index === rows[0] ? 'first' : index === rows.at(-1) ? 'last' : 'middle';
    return { kind, part, standing: standingOf(episode, own) };
  }
  const passing = around.find((sentence) => sentence !== own);
  return passing ? { kind, part: 'passed', standing: standingOf(episode, passing) } : { kind };
}

/** Draws the row's part of its sentence's bracket. A click changes the joint after the row. */
export const Bracket = memo(function Bracket({ index, part, standing }: Bracketing & { index: number }): ReactNode {
  function onClick({ detail }: MouseEvent): void {
    if (detail > 1) return;
    goTo({ ...useSession.getState().selection, row: index, anchor: index, piece: 0 });
    runCommand('joint');
  }
  const goesOn = part === 'first' || part === 'middle';
  return (
    <span
      aria-hidden
      className={styles.bracket}
      title={t(goesOn ? messages.endSentence : messages.continueSentence)}
      data-tool
      data-bracket={part ?? 'none'}
      data-standing={standing}
      onClick={onClick}
    />
  );
});
