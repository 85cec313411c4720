import type { ReactNode } from 'react';
import { say } from '../../app/locale';
import { retryNow } from '../../app/saving';
import type { Phrase } from '../../model/phrase';
import { Button } from '../kit/Button';
import { Notice } from '../kit/Notice';
import { words } from './phrases';

export function SaveFailure({ cause }: { cause: Phrase }): ReactNode {
  return (
    <Notice tone="error" actions={<Button onClick={retryNow}>{say(words.retry)}</Button>}>
      <strong>{say(words.retrying)}</strong> {say(cause)}
    </Notice>
  );
}
