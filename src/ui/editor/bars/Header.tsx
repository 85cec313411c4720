import { memo, type ReactNode } from 'react';
import { runCommand } from '../../../app/editor/run';
import { COMMANDS } from '../../../app/editor/commands';
import { say } from '../../../app/locale';
import type { Episode } from '../../../model/episode';
import { countRows, pairCount } from '../../../model/summary';
import { Button } from '../../kit/Button';
import { RowsBar } from '../../kit/RowsBar';
import { SaveStatus } from '../../saving/SaveStatus';
import styles from './bars.module.css';
import { words } from './phrases';

export const Header = memo(function Header({ episode }: { episode: Episode }): ReactNode {
  const rows = countRows(episode.rows);
  return (
    <header className={styles.header}>
      <strong>Awase</strong>
      <a href="#/">{say(words.library)}</a>
      <h1>
        <span>{episode.series === episode.name ? '›' : `› ${episode.series} ›`}</span> <span>{episode.name}</span>
      </h1>
      <RowsBar rows={rows} />
      <span>
        {say(words.checked(rows.confirmed + rows.edited, pairCount({ rows }) + rows.doubtful))} ·{' '}
        <b data-clear={!rows.doubtful || undefined}>{say(words.doubtful(rows.doubtful))}</b>
      </span>
      <SaveStatus />
      <Button look="primary" onMouseDown={(event) => event.preventDefault()} onClick={() => runCommand('export')}>
        {say(COMMANDS.export.label)}
      </Button>
    </header>
  );
});
