import type { ReactNode } from 'react';
import { countIn, stepOf } from '../../corpus/levels';
import type { Pair } from '../../model/pair';
import { reasonMessages } from '../../score/reasons';
import { PairTable } from '../export/PairTable';
import { t } from '../kit/locale';
import { pairAddress } from '../page/address';
import { formatStep, rangeOf } from './Histogram';
import { messages } from './score-messages';
import styles from './scores.module.css';
import type { ScoredPair, ScoreSurvey } from './state/scores';

interface Props {
  readonly languages: Pair<string>;
  readonly survey: ScoreSurvey;
  readonly level: number;
  /** The threshold. */
  readonly step: number;
}

function Verdict({ pair, step }: { pair: ScoredPair; step: number }): ReactNode {
  const { score, reason, isChecked, bookmark, episode, row } = pair;
  const isKept = isChecked || stepOf(score) >= step;
  return (
    <div className={styles.verdict}>
      <a href={bookmark && pairAddress(bookmark)} title={`${episode} · ${row + 1}`}>
        {formatStep(stepOf(score))}
      </a>
      <span data-kept={isKept}>{t(isChecked ? messages.checked : isKept ? messages.kept : messages.removed)}</span>
      {reason && <small>{t(messages.perhaps(reasonMessages[reason]))}</small>}
    </div>
  );
}

export function LevelPairs({ languages, survey: { all, examples }, level, step }: Props): ReactNode {
  const title = t(messages.level(rangeOf(level), countIn(all, level)));
  const rows = examples[level].map((pair) => ({ texts: pair.texts, place: <Verdict pair={pair} step={step} /> }));
  return (
    <div className={styles.examples}>
      <h3>{title}</h3>
      {rows.length > 0 && <PairTable label={title} languages={languages} places={t(messages.score)} rows={rows} />}
    </div>
  );
}
