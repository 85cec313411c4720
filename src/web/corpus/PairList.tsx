import type { ReactNode } from 'react';
import type { Example } from '../../corpus/build/stats';
import { bySide, type Pair, type Side } from '../../model/pair';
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

function textOf({ texts, after }: Example, side: Side): ReactNode {
  if (!after || after[side] === texts[side]) return texts[side];
  return (
    <div className={styles.rewritten}>
      <del>{texts[side]}</del>
      <ins>{after[side]}</ins>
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
            rows={some.map((pair) => ({ texts: bySide((side) => textOf(pair, side)), place: <RowLink {...pair} /> }))}
          />
        )}
      </Paged>
      {total > pairs.length && <small>{t(messages.firstListed(pairs.length))}</small>}
    </>
  );
