import type { ReactNode } from 'react';
import type { Message } from '../../../base/message';
import type { Pair } from '../../../model/pair';
import type { Answer, Task } from '../../../review/round/round';
import { t } from '../../kit/locale';
import { messages } from './messages';
import styles from './session.module.css';

export interface TaskProps {
  /** Tells this task from the next, which may read the same. */
  readonly id: string;
  readonly task: Task;
  /** What the person answered before. */
  readonly answer?: Answer;
  readonly languages: Pair<string>;
  readonly onAnswer: (answer: Answer) => void;
}

export function Sentence({ label, language, text }: { label?: Message; language: string; text?: string }): ReactNode {
  return (
    <div className={styles.sentence}>
      {label && <small>{t(label)}</small>}
      {text ? <p lang={language}>{text}</p> : <p className={styles.empty}>{t(messages.empty)}</p>}
    </div>
  );
}
