import type { ReactNode } from 'react';
import type { UnreadableLine } from '../../formats/subtitles/event';
import { t } from '../kit/locale';
import { Paged } from '../kit/Paged';
import { messages } from './messages';
import styles from './styles.module.css';

export function Unreadable({ lines }: { lines: readonly UnreadableLine[] }): ReactNode {
  if (!lines.length) return null;
  return (
    <details className={styles.unreadable}>
      <summary>{t(messages.unreadable(lines.length))}</summary>
      <Paged items={lines}>
        {(shown) =>
          shown.map(({ line, text }) => (
            <p key={line}>
              <small>{t(messages.line(line))}</small> {text}
            </p>
          ))
        }
      </Paged>
    </details>
  );
}
