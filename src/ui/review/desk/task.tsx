import type { ReactNode } from 'react';
import { say } from '../../../app/locale';
import type { Pair } from '../../../model/pair';
import type { Phrase } from '../../../model/phrase';
import type { Answer, Task } from '../../../review/round/round';
import styles from './desk.module.css';
import { words } from './phrases';

export interface TaskProps {
  /** Tells this task from the next, which may read the same. */
  readonly id: string;
  readonly task: Task;
  /** What the person answered before. */
  readonly answer?: Answer;
  readonly languages: Pair<string>;
  readonly onAnswer: (answer: Answer) => void;
}

export function Sentence({ label, language, text }: { label?: Phrase; language: string; text?: string }): ReactNode {
  return (
    <div className={styles.sentence}>
      {label && <small>{say(label)}</small>}
      {text ? <p lang={language}>{text}</p> : <p className={styles.empty}>{say(words.empty)}</p>}
    </div>
  );
}
