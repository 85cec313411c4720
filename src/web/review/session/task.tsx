import type { ComponentProps, ReactNode } from 'react';
import type { Message } from '../../../base/message';
import type { Pair } from '../../../model/pair';
import type { Answer, Task } from '../../../review/round/round';
import { t } from '../../kit/locale';
import { messages } from './messages';
import styles from './session.module.css';

export interface TaskProps {
  /** Tells this task from every other, which may read the same. */
  readonly id: string;
  readonly task: Task;
  /** What the person answered before. */
  readonly answer?: Answer;
  readonly languages: Pair<string>;
  readonly onAnswer: (answer: Answer) => void;
}

export function TaskText({ label, language, text }: { label?: Message; language: string; text?: string }): ReactNode {
  return (
    <div className={styles.sentence}>
      {label && <small>{t(label)}</small>}
      {text ? <p lang={language}>{text}</p> : <p className={styles.empty}>{t(messages.empty)}</p>}
    </div>
  );
}

function Neighbour({ task, languages, place }: TaskProps & { place: 'before' | 'after' }): ReactNode {
  const line = task.context?.[place];
  // It keeps its room at an episode's edge, so that the answers stay where they are.
  return (
    task.context && (
      <p className={styles.neighbour}>
        {line && <small>{t(messages[place])}</small>}
        {line?.source && <span lang={languages[0]}>{line.source}</span>}
        {line?.target && <span lang={languages[1]}>{line.target}</span>}
      </p>
    )
  );
}

/** A task's texts, between the lines that were spoken before and after them. */
export const InContext = ({ of, ...box }: ComponentProps<'div'> & { of: TaskProps }): ReactNode => (
  <div>
    <Neighbour {...of} place="before" />
    <div role="group" aria-label={t(messages.task)} className={styles.texts} {...box} />
    <Neighbour {...of} place="after" />
  </div>
);
