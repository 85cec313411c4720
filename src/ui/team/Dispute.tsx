import type { ReactNode } from 'react';
import { sign, useNames } from '../../app/annotator';
import { say } from '../../app/locale';
import { commit, useSession } from '../../app/session';
import type { Episode } from '../../model/episode';
import { SIDES } from '../../model/pair';
import type { Row } from '../../model/row';
import { cellText } from '../../model/text';
import { disputeAt, settle } from '../../review/team/dispute';
import { Button } from '../kit/Button';
import { words } from './phrases';
import styles from './team.module.css';

/** Each person's reading of the focused row, side by side, while the row is disputed. */
export function Dispute(): ReactNode {
  const episode = useSession((session) => session.episode);
  const row = useSession(({ selection }) => (episode?.rows[selection.row]?.state.disputed ? selection.row : undefined));
  return episode && row !== undefined && <Readings episode={episode} row={row} />;
}

function Readings({ episode, row }: { episode: Episode; row: number }): ReactNode {
  const nameOf = useNames();
  const dispute = disputeAt(episode, row);
  const line = ({ cells, state, note, equivalent }: Row, index: number): ReactNode => (
    <tr key={index}>
      {SIDES.map((side) => {
        const text = <span lang={episode.languages[side]}>{cellText(episode.tracks, cells[side])}</span>;
        return (
          <td key={side}>
            {state.is === 'dropped' ? <del>{text}</del> : text}
            {equivalent?.side === side && <small lang={episode.languages[side]}>≈ {equivalent.text}</small>}
            {side === 0 && state.is === 'dropped' && <small>{say(words.dropped)}</small>}
            {side === 0 && note && <small>⚑ {note.text}</small>}
          </td>
        );
      })}
    </tr>
  );
  return (
    <section className={styles.dispute} aria-label={say(words.disagree)}>
      <h2>{say(words.disagree)}</h2>
      <div className={styles.readings}>
        {dispute.readings.map((reading, index) => (
          <div key={index} className={styles.reading}>
            <table>
              <tbody>{reading.rows.map(line)}</tbody>
            </table>
            <Button onClick={() => commit(settle(episode, dispute, reading, sign()))}>
              {say(words.take(nameOf(reading.by)))}
            </Button>
          </div>
        ))}
      </div>
    </section>
  );
}
