import { memo, type ReactNode } from 'react';
import { runCommand } from '../../../app/editor/run';
import { languageName } from '../../../app/language-name';
import { say } from '../../../app/locale';
import type { ClockMap } from '../../../model/clock';
import type { Episode } from '../../../model/episode';
import type { Side } from '../../../model/pair';
import { labels } from '../../../editing/phrases';
import { clockTime, signedSeconds } from '../format';
import styles from './grid.module.css';
import type { Texts } from './marks';
import { words } from './phrases';

function describe(clock: ClockMap): string {
  if (!clock.length) return say(words.inSync);
  const shifts = clock.map(({ from, rate, shift }, index) => {
    const seconds = signedSeconds(from * (rate - 1) + shift);
    return say(index ? words.shiftFrom(seconds, clockTime(from, 0)) : words.shifted(seconds));
  });
  return [...shifts, ...(clock[0].rate === 1 ? [] : [`×${clock[0].rate.toFixed(3)}`])].join(', ');
}

export const ColumnHeads = memo(function ColumnHeads({
  tracks,
  clock,
  languages,
  sources,
}: Texts & Pick<Episode, 'sources'>): ReactNode {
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
      <span className={styles.time}>{say(words.time)}</span>
      <div>{head(0)}</div>
      <span />
      <div>
        {head(1)}
        <button type="button" title={say(labels.shift)} onClick={() => runCommand('shift')}>
          {describe(clock)}
        </button>
      </div>
    </div>
  );
});
