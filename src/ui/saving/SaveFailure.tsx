import { useState, type ReactNode } from 'react';
import { backupOfUnsaved } from '../../app/backup/make';
import { say } from '../../app/locale';
import { retryNow } from '../../app/saving';
import { discardUnsaved, hasUnsavedSteps } from '../../app/session/autosave';
import type { Phrase } from '../../model/phrase';
import { Button } from '../kit/Button';
import { downloadFile } from '../kit/download';
import { Notice } from '../kit/Notice';
import { words } from './phrases';

export function SaveFailure({ cause }: { cause: Phrase }): ReactNode {
  // Giving up is offered only once the work is safe in a file.
  const [isDownloaded, setIsDownloaded] = useState(false);
  const actions = (
    <>
      <Button onClick={retryNow}>{say(words.retry)}</Button>
      {hasUnsavedSteps() && (
        <Button
          onClick={() =>
            backupOfUnsaved()
              .then(downloadFile)
              .then(() => setIsDownloaded(true))
          }
        >
          {say(words.download)}
        </Button>
      )}
      {isDownloaded && <Button onClick={discardUnsaved}>{say(words.discard)}</Button>}
    </>
  );
  return (
    <Notice tone="error" actions={actions}>
      <strong>{say(words.retrying)}</strong> {say(cause)}
    </Notice>
  );
}
