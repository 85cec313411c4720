import type { ReactNode } from 'react';
import type { Message } from '../../base/message';
import type { Share } from '../../corpus/quality';
import { t } from '../kit/locale';
import { messages } from './messages';

export const ShareLine = ({ of, share }: { of: Message; share?: Share }): ReactNode =>
  share && (
    <small>
      {t(of)} · {t(messages.good(share.value))} · {t(messages.evidence(share))}
    </small>
  );
