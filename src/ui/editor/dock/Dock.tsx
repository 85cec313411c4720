import { memo, useEffect, useState, type ReactNode } from 'react';
import { modeOf } from '../../../app/editor/command';
import { useMedia } from '../../../app/editor/media';
import { useView } from '../../../app/editor/view';
import { useSession } from '../../../app/session';
import type { Episode } from '../../../model/episode';
import { isDoubtful } from '../../../model/row';
import styles from './dock.module.css';
import { Origin } from './Origin';
import { Player } from './Player';
import { Readings } from './Readings';

const SettledReadings = memo(Readings);

/** The place as it was at the last paint. Finding readings takes a few milliseconds, which a key does not wait for. */
function usePainted(episode: Episode, row: number): { episode: Episode; row: number } | undefined {
  const [painted, setPainted] = useState<{ episode: Episode; row: number }>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const place = isDoubtful(episode.rows[row]) ? { episode, row } : undefined;
    const frame = requestAnimationFrame(() => (timer = setTimeout(() => setPainted(place))));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [episode, row]);
  return painted;
}

/** What there is to say about the focused row, and the video. It takes no room when there is nothing. */
export function Dock({ episode }: { episode: Episode }): ReactNode {
  const selection = useSession((session) => session.selection);
  const showsOrigin = useView((view) => view.showsOrigin);
  const isBusy = useView((view) => modeOf(view) !== undefined);
  const file = useMedia((media) => media.file);
  const painted = usePainted(episode, selection.row);
  return (
    <div className={styles.dock}>
      {painted && !isBusy && <SettledReadings {...painted} />}
      {showsOrigin && <Origin episode={episode} selection={selection} />}
      {file && <Player key={file.url} {...file} languages={episode.languages} />}
    </div>
  );
}
