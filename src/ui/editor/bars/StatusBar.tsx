import { memo, type ReactNode } from 'react';
import { isTimed } from '../../../app/editor/command';
import { say } from '../../../app/locale';
import { useSession } from '../../../app/session';
import type { CueKind } from '../../../model/cue';
import type { Episode } from '../../../model/episode';
import { CommandButton } from '../CommandButton';
import styles from './bars.module.css';
import { ASIDE, words } from './phrases';

const Buttons = memo(function Buttons({ aside, timed }: Pick<Episode, 'aside'> & { timed: boolean }): ReactNode {
  const kinds = Object.entries(aside).flatMap(([kind, count]) => (count ? say(ASIDE[kind as CueKind](count)) : []));
  return (
    <>
      {timed && (
        <CommandButton id="styles" className={styles.aside}>
          {say(kinds.length ? words.aside(kinds) : words.nothingAside)}
        </CommandButton>
      )}
      <span className={styles.gap} />
      {timed && <CommandButton id="play">{say(words.play)}</CommandButton>}
      <CommandButton id="palette" />
      <CommandButton id="keys" />
    </>
  );
});

export function StatusBar({ episode }: { episode: Episode }): ReactNode {
  const { row, anchor } = useSession((session) => session.selection);
  const [left, right] = episode.rows[row].cells;
  const range = words.range(Math.min(row, anchor) + 1, Math.max(row, anchor) + 1);
  return (
    <footer className={styles.status}>
      <span>{say(row === anchor ? words.place(row + 1, left.length, right.length) : range)}</span>
      <Buttons aside={episode.aside} timed={isTimed(episode)} />
    </footer>
  );
}
