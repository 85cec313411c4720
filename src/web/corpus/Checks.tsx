import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { formatCount } from '../../base/message';
import type { BuildResult } from '../../corpus/build/manifest';
import { STEP_NAMES } from '../../corpus/build/messages';
import { CHECKS, checksThatApply } from '../../corpus/settings';
import type { Pair } from '../../model/pair';
import { Tick } from '../export/Choices';
import { PairTable } from '../export/PairTable';
import { t } from '../kit/locale';
import { Paged } from '../kit/Paged';
import styles from './corpus.module.css';
import { CHECK_HINTS, messages } from './messages';
import { RowLink } from './RowLink';
import type { CorpusSettings } from './state/settings';

interface Props {
  readonly languages: Pair<string>;
  readonly outcome?: BuildResult;
  readonly chosen: CorpusSettings;
}

export function Checks({ languages, outcome, chosen: { settings, change } }: Props): ReactNode {
  const [query] = useSearchParams();
  const findings = outcome?.census.findings;
  const names = checksThatApply(languages);
  const shown =
    names.find((name) => name === query.get('check')) ?? names.find((name) => findings?.[name].flagged) ?? names[0];
  const { examples = [], flagged } = findings?.[shown] ?? {};
  const turn = (on: boolean): void =>
    change({ checks: CHECKS.filter((name) => (name === shown ? on : settings.checks.includes(name))) });

  return (
    <div className={styles.checks}>
      <nav aria-label={t(messages.checks)}>
        {names.map((name) => (
          <Link key={name} replace href={`/checks?check=${name}`} aria-current={name === shown ? 'true' : undefined}>
            <span>{t(STEP_NAMES[name])}</span> {!settings.checks.includes(name) && <small>{t(messages.off)}</small>}{' '}
            <b>{findings ? formatCount(findings[name].flagged) : '–'}</b>
          </Link>
        ))}
      </nav>
      <section>
        <h2>{t(STEP_NAMES[shown])}</h2>
        <p>{t(CHECK_HINTS[shown])}</p>
        <div>
          <Tick checked={settings.checks.includes(shown)} onChange={turn}>
            {t(messages.removeFlagged)}
          </Tick>
          <small>{t(messages.confirmationWins)}</small>
        </div>
        {flagged === 0 && <p className={styles.nothing}>{t(messages.nothingFlagged)}</p>}
        {examples.length > 0 && (
          <Paged key={shown} items={examples}>
            {(some) => (
              <PairTable
                label={t(messages.examples)}
                languages={languages}
                places={t(messages.where)}
                rows={some.map((example) => ({ texts: example.texts, place: <RowLink {...example} /> }))}
              />
            )}
          </Paged>
        )}
        {flagged !== undefined && flagged > examples.length && (
          <small>{t(messages.firstListed(examples.length))}</small>
        )}
      </section>
    </div>
  );
}
