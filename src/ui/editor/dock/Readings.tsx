// Other ways to group the focused stretch, side by side: the aligner's, or those of people who disagree.
import { memo, type ReactNode } from 'react';
import { useNames } from '../../../app/annotator';
import { takeNthReading } from '../../../app/editor/commands/deciding';
import { perform, runCommand } from '../../../app/editor/run';
import { inQuestion, type Offered } from '../../../app/editor/view';
import { say } from '../../../app/locale';
import { displacedBy, notIn } from '../../../editing/regroup';
import type { Episode } from '../../../model/episode';
import type { Row } from '../../../model/row';
import { disputeAt } from '../../../review/team/dispute';
import { CommandButton, KeyOf } from '../CommandButton';
import { percent } from '../format';
import { RowsPreview } from '../RowsPreview';
import styles from './dock.module.css';
import { words } from './phrases';

const IDS = ['reading1', 'reading2', 'reading3'] as const;

interface CardProps {
  readonly episode: Episode;
  readonly rows: readonly Row[];
  readonly index: number;
  readonly title: string;
  readonly onClick: () => void;
}

const Card = ({ episode, rows, index, title, onClick }: CardProps): ReactNode => (
  <button type="button" onMouseDown={(event) => event.preventDefault()} onClick={onClick}>
    <small>
      {index in IDS && <KeyOf id={IDS[index]} />} {title}
    </small>
    <RowsPreview episode={episode} rows={rows} />
  </button>
);

/** Each shows only the rows that it would change. */
export const Readings = memo(function Readings({ offered }: { offered: Offered }): ReactNode {
  const { episode, at, count, readings } = offered;
  const present = episode.rows.slice(at, at + count);
  const kept = inQuestion(offered);
  return (
    <section aria-label={say(words.readings)} className={styles.readings}>
      {kept.length > 1 && (
        <CommandButton id="keep" className={styles.keep}>
          {say(words.keep(kept))}
        </CommandButton>
      )}
      {readings.slice(0, IDS.length).map(({ rows, probability }, index) => (
        <Card
          key={index}
          {...{ episode, index }}
          rows={notIn(present, rows)}
          title={`${say(words.insteadOf(displacedBy(episode.rows, at, count, rows)))} · ${percent(probability)}`}
          onClick={() => runCommand(IDS[index])}
        />
      ))}
    </section>
  );
});

/** There may be more people than keys. */
export function Dispute({ episode, row }: { episode: Episode; row: number }): ReactNode {
  const nameOf = useNames();
  return (
    <section aria-label={say(words.disagree)} className={styles.readings}>
      {disputeAt(episode, row).readings.map((reading, index) => (
        <Card
          key={index}
          {...{ episode, index }}
          rows={reading.rows}
          title={say(words.takeOf(nameOf(reading.by)))}
          onClick={() => perform((context) => takeNthReading(context, index))}
        />
      ))}
    </section>
  );
}
