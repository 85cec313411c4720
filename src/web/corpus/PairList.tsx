import type { ReactNode } from 'react';
import type { Example } from '../../corpus/build/stats';
import { bySide, type Pair } from '../../model/pair';
import { PairTable } from '../export/PairTable';
import { t } from '../kit/locale';
import { Paged } from '../kit/Paged';
import styles from './corpus.module.css';
import { messages } from './messages';
import { RowLink } from './RowLink';

interface Props {
  readonly label: string;
  readonly languages: Pair<string>;
  readonly pairs: readonly Example[];
  /** How many there are, if not all are listed. */
  readonly total?: number;
}

export function Rewritten({ before, after = before }: { before: string; after?: string }): ReactNode {
  if (after === before) return before;
  return (
    <div className={styles.rewritten}>
      <del>{before}</del>
      <ins>{after}</ins>
    </div>
  );
}

/** Pairs a page at a time, each with a link to its row. */
export const PairList = ({ label, languages, pairs, total = pairs.length }: Props): ReactNode =>
  pairs.length > 0 && (
    <>
      <Paged items={pairs}>
        {(some) => (
          <PairTable
            label={label}
            languages={languages}
            places={t(messages.where)}
            rows={some.map((pair) => ({
              texts: bySide((side) => <Rewritten before={pair.texts[side]} after={pair.after?.[side]} />),
              place: <RowLink {...pair} />,
            }))}
          />
        )}
      </Paged>
      {total > pairs.length && <small>{t(messages.firstListed(pairs.length))}</small>}
    </>
  );
