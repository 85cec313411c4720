// Other ways to group the focused passage, side by side: the aligner's, or those of people who disagree.
import { memo, type ReactNode } from 'react';
import { displacedBy, movedBetween, notIn } from '../../../editing/regroup';
import { disputeAt } from '../../../merge/dispute';
import type { Episode } from '../../../model/episode';
import type { Row } from '../../../model/row';
import { t } from '../../kit/locale';
import { useNames } from '../../people/state/annotator';
import { KeyOf } from '../CommandButton';
import type { CommandId } from '../commands';
import { takeNthAlternative } from '../commands/deciding';
import { percent } from '../../kit/format';
import { RowsPreview, type PreviewProps } from '../RowsPreview';
import { perform, runCommand } from '../state/run';
import type { Offered } from '../state/view';
import styles from './dock.module.css';
import { messages } from './messages';

const IDS = ['reading1', 'reading2', 'reading3'] as const;

interface CardProps extends PreviewProps {
  /** The command whose key takes it. */
  readonly command?: CommandId;
  readonly title: string;
  readonly probability?: number;
  readonly onClick: () => void;
}

const Card = ({ command, title, probability, onClick, ...preview }: CardProps): ReactNode => (
  <button
    type="button"
    data-present={command === 'keep' || undefined}
    onMouseDown={(event) => event.preventDefault()}
    onClick={onClick}
  >
    <small className={styles.title}>
      {command && <KeyOf id={command} />} {title} {probability !== undefined && <b>{percent(probability)}</b>}
    </small>
    <RowsPreview {...preview} />
  </button>
);

/** The present rows stand among the others, by likelihood. Each marks the text that would change rows. */
export const Alternatives = memo(function Alternatives({ offered }: { offered: Offered }): ReactNode {
  const { episode, present, others } = offered;
  const changes = others.map((other, index) => {
    const indexes = displacedBy(episode.rows, other);
    const before = indexes.map((at) => episode.rows[at]);
    const rows = notIn(episode.rows.slice(other.at, other.at + other.count), other.rows);
    const title = t(messages.insteadOf(indexes));
    return { ...other, command: IDS[index], title, before, rows, marked: movedBetween(before, rows) };
  });
  const [{ before, marked }] = changes;
  const kept = { command: 'keep' as const, title: t(messages.asItIs), probability: present, rows: before, marked };
  return (
    <section aria-label={t(messages.alternatives)} className={styles.alternatives}>
      {[kept, ...changes]
        .sort((a, b) => b.probability - a.probability)
        .map((card) => (
          <Card key={card.command} {...card} episode={episode} onClick={() => runCommand(card.command)} />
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
          episode={episode}
          command={IDS.at(index)}
          rows={version.rows}
          title={[t(messages.takeOf(nameOf(version.by))), ...verdictsIn(version.rows)].join(' · ')}
          onClick={() => perform((context) => takeNthAlternative(context, index))}
        />
      ))}
    </section>
  );
}
