import { memo, useEffect, useState, type ReactNode } from 'react';
import type { Episode } from '../../../model/episode';
import { countRows } from '../../../model/summary';
import { countWhole } from '../../../sentences';
import { Button } from '../../kit/Button';
import { t } from '../../kit/locale';
import { SaveStatus } from '../../saving/SaveStatus';
import { CommandButton } from '../CommandButton';
import { COMMANDS } from '../commands';
import { runCommand } from '../state/run';
import styles from './bars.module.css';
import { messages } from './messages';

/** In milliseconds. Counting reads every row, so it waits for a pause between key presses. */
const PAUSE = 150;

function useWholeCount(episode: Episode): number | undefined {
  const [count, setCount] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setCount(countWhole(episode)), PAUSE);
    return () => clearTimeout(timer);
  }, [episode]);
  return count;
}

/** How far the work on an episode has come. */
export const EpisodeProgress = memo(function EpisodeProgress({ episode }: { episode: Episode }): ReactNode {
  const rows = countRows(episode.rows);
  const pairs = useWholeCount(episode);
  return (
    <>
      <span>
        {pairs !== undefined && `${t(messages.pairs(pairs))} · `}
        {rows.doubtful ? <b>{t(messages.doubtful(rows.doubtful))}</b> : <b data-clear>{t(messages.finished)}</b>}
      </span>
      {rows.doubtful > 0 && <CommandButton id="nextDoubtful" className={styles.next} />}
    </>
  );
});

export function Header({ episode, children }: { episode: Episode; children: ReactNode }): ReactNode {
  return (
    <header className={styles.header}>
      <strong>Awase</strong>
      <a href="#/">{t(messages.library)}</a>
      <h1>
        <span>{episode.series === episode.name ? '›' : `› ${episode.series} ›`}</span> <span>{episode.name}</span>
      </h1>
      <SaveStatus />
      {children}
      <Button onMouseDown={(event) => event.preventDefault()} onClick={() => runCommand('export')}>
        {t(COMMANDS.export.label)}
      </Button>
    </header>
  );
}
