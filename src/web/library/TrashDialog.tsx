import { useState, type ReactNode } from 'react';
import { groupBy } from '../../base/collections';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { formatTime, t } from '../kit/locale';
import { Paged } from '../kit/Paged';
import styles from './library.module.css';
import { messages } from './messages';
import { LibraryProgress } from './LibraryProgress';
import { deleteForGood, restoreEpisodes, type Trashed } from './state/trash';

export function TrashDialog({ trash, onClose }: { trash: readonly Trashed[]; onClose: () => void }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  async function restore(episodes: readonly Trashed[]): Promise<void> {
    // Oldest first, so that of two copies of an episode the newer is restored last.
    await restoreEpisodes(episodes.map(({ slot }) => slot).reverse());
    if (episodes.length === trash.length) onClose();
  }
  const line = (trashed: Trashed): ReactNode => (
    <div key={trashed.slot} className={styles.line}>
      <div>
        <p>
          {trashed.series} › {trashed.name}
        </p>
        <small>{formatTime(trashed.trashedAt)}</small>
      </div>
      <LibraryProgress rows={trashed.rows} />
      <Button
        aria-label={`${t(messages.restore)} ${trashed.series} ${trashed.name}`}
        onClick={() => restore([trashed])}
      >
        {t(messages.restore)}
      </Button>
    </div>
  );
  const allSeries = [...groupBy(trash, ({ series }) => series)];
  const group = ([series, episodes]: [string, Trashed[]]): ReactNode => (
    <div key={series}>
      {allSeries.length > 1 && episodes.length > 1 && (
        <Button onClick={() => restore(episodes)}>{t(messages.restoreSeries(series, episodes.length))}</Button>
      )}
      <Paged items={episodes}>{(page) => page.map(line)}</Paged>
    </div>
  );
  const actions = (
    <>
      {isAsking && (
        <Button look="danger" onClick={() => deleteForGood(trash.map(({ slot }) => slot)).then(onClose)}>
          {t(messages.purge(trash.length))}
        </Button>
      )}
      <Button aria-expanded={isAsking} onClick={() => setIsAsking(!isAsking)}>
        {t(messages.emptyTrash)}
      </Button>
      {trash.length > 1 && (
        <Button look="primary" onClick={() => restore(trash)}>
          {t(messages.restoreAll)}
        </Button>
      )}
    </>
  );
  return (
    <Dialog wide title={t(messages.trash)} onClose={onClose} actions={actions}>
      <Paged items={allSeries}>{(page) => page.map(group)}</Paged>
    </Dialog>
  );
}
