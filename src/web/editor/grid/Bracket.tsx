import { memo, type MouseEvent, type ReactNode } from 'react';
import type { Episode } from '../../../model/episode';
import { findSentences, standingOf, type PairKind, type Standing } from '../../../sentences';
import { t } from '../../kit/locale';
import { useSession } from '../session';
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

/** No sentence passes over more rows than this at once. */
const LOOK_BACK = 8;

export function bracketAt(episode: Pick<Episode, 'tracks' | 'languages' | 'rows'>, index: number): Bracketing {
  const { ofRow } = findSentences(episode);
  const { rows, kind } = ofRow[index];
  if (rows.length > 1) {
    const part = index === rows[0] ? 'first' : index === rows.at(-1) ? 'last' : 'middle';
    return { kind, part, standing: standingOf(episode, ofRow[index]) };
  }
  const around = ofRow.slice(Math.max(0, index - LOOK_BACK), index).find((other) => other.rows.at(-1)! > index);
  return around ? { kind, part: 'passed', standing: standingOf(episode, around) } : { kind };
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
