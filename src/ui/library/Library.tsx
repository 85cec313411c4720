import { useState, type ReactNode } from 'react';
import { useSummaries, useTrash } from '../../app/library';
import { say } from '../../app/locale';
import { ImportPanel } from '../import/ImportPanel';
import { Button } from '../kit/Button';
import { onDemand } from '../kit/onDemand';
import { Page } from '../kit/Page';
import { words as shell } from '../shell/phrases';
import { Reminders } from '../team/Reminders';
import styles from './library.module.css';
import { words } from './phrases';
import { Shelves } from './Shelves';
import { TrashDialog } from './TrashDialog';

const ExportDialog = onDemand(async () => (await import('../export/ExportDialog')).ExportDialog);

export function Library(): ReactNode {
  const listings = useSummaries();
  const trash = useTrash() ?? [];
  const [dialog, setDialog] = useState<'trash' | 'export'>();
  const close = (): void => setDialog(undefined);
  const isEmpty = listings?.length === 0;

  const actions = (
    <>
      {trash.length > 0 && (
        <Button look="quiet" onClick={() => setDialog('trash')}>
          {say(words.trash)} ({trash.length})
        </Button>
      )}
      {listings && !isEmpty && <Button onClick={() => setDialog('export')}>{say(words.export)}</Button>}
    </>
  );
  return (
    <Page title={say(isEmpty ? words.welcome : shell.library)} actions={actions}>
      {isEmpty && <p className={styles.pitch}>{say(words.pitch)}</p>}
      {listings && <ImportPanel compact={!isEmpty} />}
      {listings && !isEmpty && (
        <>
          <Reminders listings={listings} />
          <Shelves listings={listings} />
        </>
      )}
      {dialog === 'export' && <ExportDialog onClose={close} />}
      {dialog === 'trash' && <TrashDialog trash={trash} onClose={close} />}
    </Page>
  );
}
