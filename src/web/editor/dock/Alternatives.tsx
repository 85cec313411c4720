// Other ways to group the focused passage, side by side: the aligner's, or those of people who disagree.
import { memo, type ReactNode } from 'react';
import { displacedBy, notIn } from '../../../editing/regroup';
import { disputeAt } from '../../../merge/dispute';
import type { Episode } from '../../../model/episode';
import type { Row } from '../../../model/row';
import { t } from '../../kit/locale';
import { useNames } from '../../people/state/annotator';
import { CommandButton, KeyOf } from '../CommandButton';
import { takeNthAlternative } from '../commands/deciding';
import { percent } from '../../kit/format';
import { RowsPreview } from '../RowsPreview';
import { perform, runCommand } from '../state/run';
import { inQuestion, type Offered } from '../state/view';
import styles from './dock.module.css';
import { messages } from './messages';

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
export const Alternatives = memo(function Alternatives({ offered }: { offered: Offered }): ReactNode {
  const { episode, at, count, alternatives } = offered;
  const present = episode.rows.slice(at, at + count);
  const kept = inQuestion(offered);
  return (
    <section aria-label={t(messages.alternatives)} className={styles.alternatives}>
      {kept.length > 1 && (
        <CommandButton id="keep" className={styles.keep}>
          {t(messages.keep(kept))}
        </CommandButton>
      )}
      {alternatives.slice(0, IDS.length).map(({ rows, probability }, index) => (
        <Card
          key={index}
          {...{ episode, index }}
          rows={notIn(present, rows)}
          title={`${t(messages.insteadOf(displacedBy(episode.rows, at, count, rows)))} · ${percent(probability)}`}
          onClick={() => runCommand(IDS[index])}
        />
      ))}
    </section>
  );
});

const verdictsIn = (rows: readonly Row[]): Set<string> =>
  new Set(rows.flatMap(({ state }) => (state.is === 'suggested' ? [] : t(messages.verdicts[state.is]))));

/** There may be more people than keys. */
export function Dispute({ episode, row }: { episode: Episode; row: number }): ReactNode {
  const nameOf = useNames();
  return (
    <section aria-label={t(messages.disagree)} className={styles.alternatives}>
      {disputeAt(episode, row).versions.map((version, index) => (
        <Card
          key={index}
          {...{ episode, index }}
          rows={version.rows}
          title={[t(messages.takeOf(nameOf(version.by))), ...verdictsIn(version.rows)].join(' · ')}
          onClick={() => perform((context) => takeNthAlternative(context, index))}
        />
      ))}
    </section>
  );
}
