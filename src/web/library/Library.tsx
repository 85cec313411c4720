import { useEffect, useState, type ReactNode } from 'react';
import { ImportPanel } from '../import/ImportPanel';
import { useBatch } from '../import/state/batch';
import { Button } from '../kit/Button';
import { t } from '../kit/locale';
import { onDemand } from '../kit/onDemand';
import { Page } from '../page/Page';
import { messages as screens } from '../page/messages';
import { Reminders } from '../team/Reminders';
import { UnfinishedRestores } from '../team/UnfinishedRestore';
import styles from './library.module.css';
import { messages } from './messages';
import { useListings } from '../listings/state/listings';
import { useTrash } from './state/trash';
import { TrashDialog } from './TrashDialog';

const ExportDialog = onDemand(async () => (await import('../export/ExportDialog')).ExportDialog);
const LibraryTable = onDemand(async () => (await import('./table/LibraryTable')).LibraryTable);

export function Library(): ReactNode {
  const listings = useListings();
  const trash = useTrash() ?? [];
  const [dialog, setDialog] = useState<'trash' | 'export'>();
  const [toolbar, setToolbar] = useState<HTMLElement | null>(null);
  const close = (): void => setDialog(undefined);
  // Loaded while the library is read.
  useEffect(() => LibraryTable.preload(), []);
  const isEmpty = listings?.length === 0;
  const hasImport = useBatch(({ report }) => Boolean(report?.files));
  const isWelcome = isEmpty && !hasImport;

  const actions = (
    <>
      {trash.length > 0 && (
        <Button look="quiet" onClick={() => setDialog('trash')}>
          {t(messages.trash)} ({trash.length})
        </Button>
      )}
      <div ref={setToolbar} />
      {listings && !isEmpty && <Button onClick={() => setDialog('export')}>{t(messages.export)}</Button>}
    </>
  );
  return (
    <Page title={t(isWelcome ? messages.welcome : screens.library)} actions={actions}>
      <UnfinishedRestores />
      {isWelcome && <p className={styles.pitch}>{t(messages.pitch)}</p>}
      {listings && <ImportPanel isTucked={!isWelcome} toolbar={toolbar} />}
      {listings && !isEmpty && (
        <>
          <LibraryTable listings={listings} />
          <div className={styles.reminders}>
            <Reminders listings={listings} />
          </div>
        </>
      )}
      {dialog === 'export' && <ExportDialog onClose={close} />}
      {dialog === 'trash' && <TrashDialog trash={trash} onClose={close} />}
    </Page>
  );
}
