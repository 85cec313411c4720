import type { ReactNode } from 'react';
import { say } from '../../app/locale';
import type { UnreadableLine } from '../../formats/subtitles/event';
import { Paged } from '../kit/Paged';
import { words } from './phrases';
import styles from './styles.module.css';

export function Unreadable({ lines }: { lines: readonly UnreadableLine[] }): ReactNode {
  if (!lines.length) return null;
  return (
    <details className={styles.unreadable}>
      <summary>{say(words.unreadable(lines.length))}</summary>
      <Paged items={lines}>
        {(shown) =>
          shown.map(({ line, text }) => (
            <p key={line}>
              <small>{say(words.line(line))}</small> {text}
            </p>
          ))
        }
      </Paged>
    </details>
  );
}
