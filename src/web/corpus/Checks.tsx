import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { formatCount } from '../../base/message';
import { STEP_NAMES } from '../../corpus/build/messages';
import { countRemoved } from '../../corpus/build/result';
import type { FilterName } from '../../corpus/build/steps';
import { CHECKS, checksThatApply, thresholdOf, type Settings } from '../../corpus/settings';
import type { Pair } from '../../model/pair';
import { ManyPairs } from './bulk/ManyPairs';
import { Tick } from '../export/Choices';
import { t } from '../kit/locale';
import styles from './corpus.module.css';
import { CHECK_HINTS, messages } from './messages';
import { RowLink } from './RowLink';
import { Rules } from './Rules';
import type { CorpusSettings } from './state/settings';
import type { Survey } from './state/survey';

interface Props {
  readonly languages: Pair<string>;
  readonly survey: Survey;
  readonly chosen: CorpusSettings;
}

const goesByScore = (name: FilterName): name is 'meaning' | 'score' => name === 'meaning' || name === 'score';

const isOn = (name: FilterName, settings: Settings): boolean =>
  goesByScore(name) ? thresholdOf(settings) > 0 : settings.checks.includes(name);

function Check({ check, languages, survey, chosen: { settings, change } }: Props & { check: FilterName }): ReactNode {
  const finding = survey.result?.stats.findings[check];
  const { examples = [], flagged = 0, removed = 0 } = finding ?? {};
  const turn = (on: boolean): void =>
    change({ checks: CHECKS.filter((name) => (name === check ? on : settings.checks.includes(name))) });
  return (
    <>
      <p>{t(CHECK_HINTS[check])}</p>
      <div>
        {goesByScore(check) ? (
          <p>
            {t(messages.threshold(thresholdOf(settings)))} <Link href="/quality">{t(messages.toThreshold)}</Link>
          </p>
        ) : (
          <Tick checked={isOn(check, settings)} onChange={turn}>
            {t(messages.removeFlagged)}
          </Tick>
        )}
        <small>
          {t(messages.confirmationWins)}{' '}
          {survey.isCurrent && isOn(check, settings) && flagged > removed && t(messages.removesOf(removed, flagged))}
        </small>
      </div>
      {finding && flagged === 0 && <p className={styles.nothing}>{t(messages.nothingFlagged)}</p>}
      <ManyPairs
        label={t(messages.examples)}
        title={STEP_NAMES[check]}
        languages={languages}
        pairs={examples}
        drawPlace={(pair) => <RowLink {...pair} />}
      />
      {flagged > examples.length && <small>{t(messages.firstListed(examples.length))}</small>}
    </>
  );
}

/** The checks and the user's own rules, each with the pairs that it finds. */
export function Checks(props: Props): ReactNode {
  const { languages, survey, chosen } = props;
  const [query] = useSearchParams();
  // Only a table's rows are flagged for their meaning.
  const checks = checksThatApply(languages).filter(
    (name) => name !== 'meaning' || survey.result?.stats.findings.meaning.flagged,
  );
  const names = [...checks, 'score', 'rules'] as const;
  /** What a build removes or, where that is off, would. */
  function countOf(name: (typeof names)[number]): number {
    if (!survey.result) return 0;
    if (name === 'rules' || isOn(name, chosen.settings)) return countRemoved(survey.result)[name];
    return survey.result.stats.findings[name].flagged;
  }
  const shown = names.find((name) => name === query.get('check')) ?? names.find(countOf) ?? names[0];

  return (
    <div className={styles.sidebar}>
      <nav aria-label={t(messages.checks)} className={styles.list}>
        {names.map((name) => (
          <Link key={name} replace href={`/checks?check=${name}`} aria-current={name === shown ? 'true' : undefined}>
            <span>{t(STEP_NAMES[name])}</span>{' '}
            {name !== 'rules' && !isOn(name, chosen.settings) && <small>{t(messages.off)}</small>}{' '}
            <b>{countOf(name) > 0 && formatCount(countOf(name))}</b>
          </Link>
        ))}
      </nav>
      <section>
        <h2>{t(STEP_NAMES[shown])}</h2>
        {shown === 'rules' ? <Rules {...props} /> : <Check key={shown} check={shown} {...props} />}
      </section>
    </div>
  );
}
