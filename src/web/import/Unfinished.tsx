import type { ReactNode } from 'react';
import { Button } from '../kit/Button';
import { t } from '../kit/locale';
import { Notice } from '../kit/Notice';
import { notifyFailure } from '../kit/notices';
import { resume, type ImportStep } from './state/batch';
import { messages } from './state/messages';
import { discardUnfinished, useUnfinished } from './state/unfinished';

/** Offers to go on with an import that closing the page cut short. */
export function Unfinished({ run }: { run: (step: ImportStep) => void }): ReactNode {
  const actions = (
    <>
      <Button onClick={() => void discardUnfinished().catch(notifyFailure)}>{t(messages.discard)}</Button>
      <Button onClick={() => run(resume)}>{t(messages.resume)}</Button>
    </>
  );
  return useUnfinished() && <Notice actions={actions}>{t(messages.unfinished)}</Notice>;
}
