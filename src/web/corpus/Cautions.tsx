import type { ReactNode } from 'react';
import { describeShortfall, listCautions } from '../../corpus/build/messages';
import type { BuildResult } from '../../corpus/build/result';
import { t } from '../kit/locale';
import { Notice } from '../kit/Notice';

/** Small sets are no news where nobody has asked for a size: the totals show them, and `isBrief` says no more. */
export function Cautions({ result, isBrief }: { result?: BuildResult; isBrief?: boolean }): ReactNode {
  if (!result) return null;
  const isUsual = result.settings.size === undefined && !result.settings.checkedOnly && result.sets.test.length > 0;
  const usual = isUsual ? describeShortfall(result) : undefined;
  return listCautions(result).map((caution) =>
    caution.en === usual?.en ? (
      !isBrief && <small key={caution.en}>{t(caution)}</small>
    ) : (
      <Notice key={caution.en} tone="warning">
        {t(caution)}
      </Notice>
    ),
  );
}
