import { useState, type ReactNode } from 'react';
import type { Message } from '../../base/message';
import { discardUnsaved, hasUnsavedSteps } from '../session/autosave';
import { Button } from '../kit/Button';
import { downloadFile } from '../kit/download';
import { t } from '../kit/locale';
import { Notice } from '../kit/Notice';
import { backupOfUnsaved } from '../team/state/make';
import { messages } from '../saving/messages';
import { retryNow } from '../kit/saving';

export function SaveFailure({ cause }: { cause: Message }): ReactNode {
  // Giving up is offered only once the work is safe in a file.
  const [isDownloaded, setIsDownloaded] = useState(false);
  const actions = (
    <>
      <Button onClick={retryNow}>{t(messages.retry)}</Button>
      {hasUnsavedSteps() && (
        <Button
          onClick={() =>
            backupOfUnsaved()
              .then(downloadFile)
              .then(() => setIsDownloaded(true))
          }
        >
          {t(messages.download)}
        </Button>
      )}
      {isDownloaded && <Button onClick={discardUnsaved}>{t(messages.discard)}</Button>}
    </>
  );
  return (
    <Notice tone="error" actions={actions}>
      <strong>{t(messages.retrying)}</strong> {t(cause)}
    </Notice>
  );
}
