import { memo, type ReactNode } from 'react';
import { COMMANDS } from '../../../app/editor/commands';
import { runCommand } from '../../../app/editor/run';
import type { Offered } from '../../../app/editor/view';
import { say } from '../../../app/locale';
import type { Row } from '../../../model/row';
import { same } from '../../../model/same';
import { KeyOf } from '../CommandButton';
import { percent } from '../format';
import { RowsPreview } from '../RowsPreview';
import styles from './dock.module.css';
import { words } from './phrases';

const IDS = ['reading1', 'reading2', 'reading3'] as const;

export const Readings = memo(function Readings({ offered }: { offered: Offered }): ReactNode {
  const { episode, at, count, readings } = offered;
  const isAsNow = ({ cells }: Row) => episode.rows.slice(at, at + count).some((now) => same(now.cells, cells));
  return (
    <section aria-label={say(words.readings)} className={styles.readings}>
      {readings.slice(0, IDS.length).map(({ rows, probability }, index) => (
        <button
          key={index}
          type="button"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => runCommand(IDS[index])}
        >
          <small>
            <KeyOf id={IDS[index]} /> {say(COMMANDS[IDS[index]].label)} · {say(words.stretch(at + 1, at + count))} ·{' '}
            {percent(probability)}
          </small>
          <RowsPreview episode={episode} rows={rows} isFaint={isAsNow} />
        </button>
      ))}
    </section>
  );
});
