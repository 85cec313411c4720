import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { formatCount } from '../../base/message';
import { STEP_NAMES } from '../../corpus/build/messages';
import type { BuildResult } from '../../corpus/build/result';
import type { FilterName } from '../../corpus/build/steps';
import { CHECKS, checksThatApply, thresholdOf } from '../../corpus/settings';
import type { Pair } from '../../model/pair';
import { ManyPairs } from './bulk/ManyPairs';
import { Tick } from '../export/Choices';
import { t } from '../kit/locale';
import styles from './corpus.module.css';
import { CHECK_HINTS, messages } from './messages';
import { RowLink } from './RowLink';
import type { CorpusSettings } from './state/settings';
import { ThresholdLine } from './ThresholdLine';

interface Props {
  readonly languages: Pair<string>;
  readonly result?: BuildResult;
  readonly chosen: CorpusSettings;
}

const goesByScore = (name: FilterName): name is 'meaning' | 'score' => name === 'meaning' || name === 'score';

export function Checks({ languages, result, chosen: { settings, change } }: Props): ReactNode {
  const [query] = useSearchParams();
  const findings = result?.stats.findings;
  // Only a table's rows are flagged for their meaning.
  const checks = checksThatApply(languages).filter((name) => name !== 'meaning' || findings?.meaning.flagged);
  const names: FilterName[] = [...checks, 'score'];
  const isOn = (name: FilterName): boolean =>
    goesByScore(name) ? thresholdOf(settings) > 0 : settings.checks.includes(name);
  const shown =
    names.find((name) => name === query.get('check')) ?? names.find((name) => findings?.[name].flagged) ?? names[0];
  const { examples = [], flagged = 0 } = findings?.[shown] ?? {};
  const turn = (on: boolean): void =>
    change({ checks: CHECKS.filter((name) => (name === shown ? on : settings.checks.includes(name))) });

  return (
    <div className={styles.checks}>
      <nav aria-label={t(messages.checks)}>
        {names.map((name) => (
          <Link key={name} replace href={`/checks?check=${name}`} aria-current={name === shown ? 'true' : undefined}>
            <span>{t(STEP_NAMES[name])}</span> {!isOn(name) && <small>{t(messages.off)}</small>}{' '}
            <b>{findings ? formatCount(findings[name].flagged) : '–'}</b>
          </Link>
        ))}
      </nav>
      <section>
        <h2>{t(STEP_NAMES[shown])}</h2>
        <p>{t(CHECK_HINTS[shown])}</p>
        <div>
          {goesByScore(shown) ? (
            <ThresholdLine settings={settings} />
          ) : (
            <Tick checked={isOn(shown)} onChange={turn}>
              {t(messages.removeFlagged)}
            </Tick>
          )}
          <small>{t(messages.confirmationWins)}</small>
        </div>
        {findings && flagged === 0 && <p className={styles.nothing}>{t(messages.nothingFlagged)}</p>}
        <ManyPairs
          key={shown}
          label={t(messages.examples)}
          title={STEP_NAMES[shown]}
          languages={languages}
          pairs={examples}
          drawPlace={(pair) => <RowLink {...pair} />}
        />
        {flagged > examples.length && <small>{t(messages.firstListed(examples.length))}</small>}
      </section>
    </div>
  );
}
