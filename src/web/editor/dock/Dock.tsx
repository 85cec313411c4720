import type { ReactNode } from 'react';
import type { Episode } from '../../../model/episode';
import { useSession } from '../../session';
import { modeOf } from '../state/command';
import { useMedia } from '../state/media';
import { useView } from '../state/view';
import { Dispute, Alternatives } from './Alternatives';
import styles from './dock.module.css';
import { Origin } from './Origin';
import { Player } from './Player';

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
        offered && <Alternatives offered={offered} />
      )}
      {showsOrigin && <Origin episode={episode} />}
      {file && <Player key={file.url} {...file} languages={episode.languages} />}
    </div>
  );
}
