import type { ReactNode } from 'react';
import type { Message } from '../../base/message';
import { describeShortfall, listCautions } from '../../corpus/build/messages';
import type { BuildResult } from '../../corpus/build/result';
import { t } from '../kit/locale';
import { Notice } from '../kit/Notice';

/** Small sets are no cause for alarm where nobody has asked for a size. */
export const usualShortfall = (result: BuildResult): Message | undefined =>
  result.settings.size === undefined && !result.settings.checkedOnly && result.sets.test.length > 0
    ? describeShortfall(result)
    : undefined;

export const Cautions = ({ result }: { result?: BuildResult }): ReactNode =>
  result &&
  listCautions(result)
    .filter(({ en }) => en !== usualShortfall(result)?.en)
    .map((caution) => (
      <Notice key={caution.en} tone="warning">
        {t(caution)}
      </Notice>
    ));
