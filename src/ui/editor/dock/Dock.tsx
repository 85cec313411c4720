import type { ReactNode } from 'react';
import { modeOf } from '../../../app/editor/command';
import { useMedia } from '../../../app/editor/media';
import { useView } from '../../../app/editor/view';
import { useSession } from '../../../app/session';
import type { Episode } from '../../../model/episode';
import styles from './dock.module.css';
import { Origin } from './Origin';
import { Player } from './Player';
import { Dispute, Readings } from './Readings';

/** What there is to say about the focused row, and the video. It takes no room when there is nothing. */
export function Dock({ episode }: { episode: Episode }): ReactNode {
  const showsOrigin = useView((view) => view.showsOrigin);
  const offered = useView((view) => (modeOf(view) ? undefined : view.offered));
  const disputed = useSession(({ selection: { row } }) => (episode.rows[row]?.state.disputed ? row : undefined));
  const file = useMedia((media) => media.file);
  return (
    <div className={styles.dock}>
      {disputed !== undefined ? (
        <Dispute episode={episode} row={disputed} />
      ) : (
        offered && <Readings offered={offered} />
      )}
      {showsOrigin && <Origin episode={episode} />}
      {file && <Player key={file.url} {...file} languages={episode.languages} />}
    </div>
  );
}
