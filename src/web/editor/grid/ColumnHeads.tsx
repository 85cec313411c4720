import { memo, type ReactNode } from 'react';
import { labels } from '../../../editing/messages';
import type { ClockMap } from '../../../model/clock';
import type { Episode } from '../../../model/episode';
import type { Side } from '../../../model/pair';
import { pinsInForce } from '../../../model/timing';
import { languageName } from '../../kit/language-name';
import { t } from '../../kit/locale';
import { signedSeconds } from '../../kit/format';
import { useSession } from '../../session';
import { runCommand } from '../state/run';
import styles from './grid.module.css';
import type { MarkContext } from './marks';
import { messages } from './messages';

/** In a few words. The dialog that it opens has each stretch. */
function describe(clock: ClockMap): string {
  if (!clock.length) return t(messages.inSync);
  const shifts = clock.map(({ from, rate, shift }) => from * (rate - 1) + shift);
  const [least, most] = [Math.min(...shifts), Math.max(...shifts)].map(signedSeconds);
  const shifted = t(least === most ? messages.shifted(least) : messages.shiftedBetween(least, most));
  return clock[0].rate === 1 ? shifted : `${shifted} ×${clock[0].rate.toFixed(3)}`;
}

export const ColumnHeads = memo(function ColumnHeads({
  tracks,
  clock,
  languages,
  sources,
  taught,
}: MarkContext & Pick<Episode, 'sources'> & { taught?: string }): ReactNode {
  const pins = useSession(({ episode }) => (episode ? pinsInForce(episode).length : 0));
  const timing = [describe(clock), pins && t(messages.pins(pins))];
  const head = (side: Side) => {
    const files = [...new Set(tracks[side].map(({ source }) => sources[source].name))].join(', ');
    return (
      <>
        <b>{languageName(languages[side])}</b>
        <span title={files}>{files}</span>
      </>
    );
  };
  return (
    <div className={styles.heads}>
      <span />
      <span className={styles.time}>{t(messages.time)}</span>
      <div>
        {head(0)}
        <span className={styles.taught} title={taught}>
          {taught}
        </span>
      </div>
      <span />
      <div>
        {head(1)}
        <button type="button" title={t(labels.shift)} onClick={() => runCommand('shift')}>
          {timing.filter(Boolean).join(' · ')}
        </button>
      </div>
    </div>
  );
});
