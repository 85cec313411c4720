import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { CorpusSettings } from '../../app/corpus/settings';
import { say } from '../../app/locale';
import type { Outcome } from '../../corpus/build/manifest';
import { STEP_NAMES } from '../../corpus/phrases';
import { CHECKS } from '../../corpus/settings';
import type { Pair } from '../../model/pair';
import { figure } from '../../model/phrase';
import { Tick } from '../export/Choices';
import { PairTable } from '../export/PairTable';
import { Paged } from '../kit/Paged';
import styles from './corpus.module.css';
import { CHECK_HINTS, words } from './phrases';
import { RowLink } from './RowLink';

interface Props {
  readonly languages: Pair<string>;
  readonly outcome?: Outcome;
  readonly chosen: CorpusSettings;
}

export function Checks({ languages, outcome, chosen: { settings, change } }: Props): ReactNode {
  const [query] = useSearchParams();
  const findings = outcome?.census.findings;
  const names = CHECKS.filter((name) => name !== 'simplified' || languages.includes('ja'));
  const shown =
    names.find((name) => name === query.get('check')) ?? names.find((name) => findings?.[name].flagged) ?? names[0];
  const { examples = [], flagged } = findings?.[shown] ?? {};
  const turn = (on: boolean): void =>
    change({ checks: CHECKS.filter((name) => (name === shown ? on : settings.checks.includes(name))) });

  return (
    <div className={styles.checks}>
      <nav aria-label={say(words.checks)}>
        {names.map((name) => (
          <Link key={name} replace href={`/checks?check=${name}`} aria-current={name === shown ? 'true' : undefined}>
            <span>{say(STEP_NAMES[name])}</span> {!settings.checks.includes(name) && <small>{say(words.off)}</small>}{' '}
            <b>{findings ? figure(findings[name].flagged) : '–'}</b>
          </Link>
        ))}
      </nav>
      <section>
        <h2>{say(STEP_NAMES[shown])}</h2>
        <p>{say(CHECK_HINTS[shown])}</p>
        <div>
          <Tick checked={settings.checks.includes(shown)} onChange={turn}>
            {say(words.removeFlagged)}
          </Tick>
          <small>{say(words.confirmationWins)}</small>
        </div>
        {flagged === 0 && <p className={styles.nothing}>{say(words.nothingFlagged)}</p>}
        {examples.length > 0 && (
          <Paged key={shown} items={examples}>
            {(some) => (
              <PairTable
                label={say(words.examples)}
                languages={languages}
                places={say(words.where)}
                rows={some.map((example) => ({ texts: example.texts, place: <RowLink {...example} /> }))}
              />
            )}
          </Paged>
        )}
        {flagged !== undefined && flagged > examples.length && <small>{say(words.firstListed(examples.length))}</small>}
      </section>
    </div>
  );
}
