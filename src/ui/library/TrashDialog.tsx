import { useState, type ReactNode } from 'react';
import { purge, restoreFromTrash, type Trashed } from '../../app/library';
import { say, sayTime } from '../../app/locale';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Paged } from '../kit/Paged';
import styles from './library.module.css';
import { words } from './phrases';
import { Progress } from './Progress';

export function TrashDialog({ trash, onClose }: { trash: readonly Trashed[]; onClose: () => void }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const line = ({ slot, series, name, rows, trashedAt }: Trashed): ReactNode => (
    <div key={slot} className={styles.line}>
      <div>
        <p>
          {series} › {name}
        </p>
        <small>{sayTime(trashedAt)}</small>
      </div>
      <Progress rows={rows} />
      <Button
        aria-label={`${say(words.restore)} ${series} ${name}`}
        onClick={() => restoreFromTrash([slot]).then(() => trash.length === 1 && onClose())}
      >
        {say(words.restore)}
      </Button>
    </div>
  );
  // The second button appears beside the first, so that a double click cannot reach it.
  const actions = (
    <>
      {isAsking && (
        <Button look="danger" onClick={() => purge(trash.map(({ slot }) => slot)).then(onClose)}>
          {say(words.purge(trash.length))}
        </Button>
      )}
      <Button aria-expanded={isAsking} onClick={() => setIsAsking(!isAsking)}>
        {say(words.emptyTrash)}
      </Button>
    </>
  );
  return (
    <Dialog wide title={say(words.trash)} onClose={onClose} actions={actions}>
      <Paged items={trash}>{(page) => <div>{page.map(line)}</div>}</Paged>
    </Dialog>
  );
}
