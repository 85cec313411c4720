import { memo, type ReactNode } from 'react';
import type { CueKind } from '../../../model/cue';
import type { Episode } from '../../../model/episode';
import { t } from '../../kit/locale';
import { CommandButton } from '../CommandButton';
import { useSession } from '../../session';
import { hasStyles } from '../state/command';
import styles from './bars.module.css';
import { ASIDE, messages } from './messages';

const Buttons = memo(function Buttons({ aside, timed }: Pick<Episode, 'aside'> & { timed: boolean }): ReactNode {
  const kinds = Object.entries(aside).flatMap(([kind, count]) => (count ? t(ASIDE[kind as CueKind](count)) : []));
  return (
    <>
      {timed && (
        <CommandButton id="styles" className={styles.aside}>
          {t(kinds.length ? messages.aside(kinds) : messages.nothingAside)}
        </CommandButton>
      )}
      <span className={styles.gap} />
      {timed && <CommandButton id="play">{t(messages.play)}</CommandButton>}
      <CommandButton id="palette" />
      <CommandButton id="keys" />
    </>
  );
});

export function StatusBar({ episode }: { episode: Episode }): ReactNode {
  const { row, anchor } = useSession((session) => session.selection);
  const [left, right] = episode.rows[row].cells;
  const range = messages.range(Math.min(row, anchor) + 1, Math.max(row, anchor) + 1);
  return (
    <footer className={styles.status}>
      <span>{t(row === anchor ? messages.place(row + 1, left.length, right.length) : range)}</span>
      <Buttons aside={episode.aside} timed={hasStyles(episode)} />
    </footer>
  );
}
