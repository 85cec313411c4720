import { memo, useEffect, useState, type ReactNode } from 'react';
import type { Episode } from '../../../model/episode';
import { countRows, pairCount } from '../../../model/summary';
import { countWhole } from '../../../sentences';
import { Button } from '../../kit/Button';
import { t } from '../../kit/locale';
import { RowsBar } from '../../kit/RowsBar';
import { SaveStatus } from '../../saving/SaveStatus';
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

export const Header = memo(function Header({ episode }: { episode: Episode }): ReactNode {
  const rows = countRows(episode.rows);
  const pairs = useWholeCount(episode);
  return (
    <header className={styles.header}>
      <strong>Awase</strong>
      <a href="#/">{t(messages.library)}</a>
      <h1>
        <span>{episode.series === episode.name ? '›' : `› ${episode.series} ›`}</span> <span>{episode.name}</span>
      </h1>
      {rows.doubtful > 0 && <RowsBar rows={rows} />}
      <span>
        {pairs !== undefined && `${t(messages.pairs(pairs))} · `}
        {rows.doubtful ? (
          <>
            {t(messages.checked(rows.confirmed + rows.edited, pairCount({ rows }) + rows.doubtful))} ·{' '}
            <b>{t(messages.doubtful(rows.doubtful))}</b>
          </>
        ) : (
          <b data-clear>{t(messages.finished)}</b>
        )}
      </span>
      <SaveStatus />
      <Button look="primary" onMouseDown={(event) => event.preventDefault()} onClick={() => runCommand('export')}>
        {t(COMMANDS.export.label)}
      </Button>
    </header>
  );
});
