import type { ReactNode } from 'react';
import { Button } from '../kit/Button';
import { FileButton } from '../kit/FileButton';
import { t } from '../kit/locale';
import { Notice } from '../kit/Notice';
import { messages } from './messages';
import { giveUpRestore, restoreFiles, useIsRestoring, useUnfinishedRestores } from './state/restore';

export function UnfinishedRestores(): ReactNode {
  const unfinished = useUnfinishedRestores();
  if (useIsRestoring()) return null;
  return unfinished.map((file) => {
    const actions = (
      <>
        <Button onClick={() => giveUpRestore(file)}>{t(messages.keepPart)}</Button>
        <FileButton onFiles={restoreFiles}>{t(messages.finishRestore)}</FileButton>
      </>
    );
    return (
      <Notice key={file.size} tone="error" actions={actions}>
        {t(messages.unfinishedRestore(file.name))}
      </Notice>
    );
  });
}
