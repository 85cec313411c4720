import { useState, type ReactNode } from 'react';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { formatTime, t } from '../kit/locale';
import { Paged } from '../kit/Paged';
import styles from './library.module.css';
import { messages } from './messages';
import { Progress } from './Progress';
import { deleteForGood, restoreEpisodes, type Trashed } from './state/library';

export function TrashDialog({ trash, onClose }: { trash: readonly Trashed[]; onClose: () => void }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const line = ({ slot, series, name, rows, trashedAt }: Trashed): ReactNode => (
    <div key={slot} className={styles.line}>
      <div>
        <p>
          {series} › {name}
        </p>
        <small>{formatTime(trashedAt)}</small>
      </div>
      <Progress rows={rows} />
      <Button
        aria-label={`${t(messages.restore)} ${series} ${name}`}
        onClick={() => restoreEpisodes([slot]).then(() => trash.length === 1 && onClose())}
      >
        {t(messages.restore)}
      </Button>
    </div>
  );
  // The second button appears beside the first, so that a double click cannot reach it.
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
    </>
  );
  return (
    <Dialog wide title={t(messages.trash)} onClose={onClose} actions={actions}>
      <Paged items={trash}>{(page) => <div>{page.map(line)}</div>}</Paged>
    </Dialog>
  );
}
