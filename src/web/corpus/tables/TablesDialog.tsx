import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { InputFile } from '../../../model/input';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { t } from '../../kit/locale';
import { Notice } from '../../kit/Notice';
import { messages as screen } from '../messages';
import { importTables, type Imported } from '../state/tables';
import { messages } from './messages';
import { Refusals, SheetsDialog } from './SheetsDialog';

/** Imports tables of pairs into the library, and says what came of it. */
export function TablesDialog({ files, onClose }: { files: readonly InputFile[]; onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const [imported, setImported] = useState<Imported>();
  const title = t(screen.importPairs);
  if (!imported)
    return <SheetsDialog title={title} read={importTables(files)} onDone={setImported} onClose={onClose} />;

  function openFirst(id: string): void {
    onClose();
    navigate(`~/episode/${id}`);
  }
  const { rows, added, known, refused } = imported;
  const actions = (
    <>
      <Button onClick={onClose}>{t(messages.done)}</Button>
      {added.length > 0 && (
        <Button look="primary" onClick={() => openFirst(added[0])}>
          {t(messages.openFirst)}
        </Button>
      )}
    </>
  );
  return (
    <Dialog wide title={title} onClose={onClose} actions={actions}>
      <Notice>
        {t(messages.imported(rows, added.length))} {known > 0 && t(messages.known(known))}
      </Notice>
      <Refusals refused={refused} />
    </Dialog>
  );
}
