import { useState, type ReactNode } from 'react';
import { formatCount, formatPercent } from '../../base/message';
import type { GivenCounts } from '../../corpus/build/scoring';
import type { Shares } from '../../corpus/quality';
import type { Settings } from '../../corpus/settings';
import { Button } from '../kit/Button';
import { JobProgress } from '../kit/JobProgress';
import { Section } from '../kit/Layout';
import { t } from '../kit/locale';
import { Paged } from '../kit/Paged';
import type { Listing } from '../listings/state/listings';
import { GivenScores } from './GivenScores';
import { messages } from './messages';
import { NextSteps } from './NextSteps';
import styles from './quality.module.css';
import { Scores } from './Scores';
import { ShareLine } from './ShareLine';
import { SpotCheckDialog } from './SpotCheckDialog';
import { useAdequacy, useShares } from './state/quality';
import { useScores, type Scoring } from './state/scores';

interface SeriesProps extends Pick<Shares, 'bySeries'> {
  readonly names: readonly string[];
  readonly onCheck: (series: string) => void;
}

const SeriesTable = ({ names, bySeries, onCheck }: SeriesProps): ReactNode => (
  <table aria-label={t(messages.bySeries)} className={styles.table}>
    <thead>
      <tr>
        <th>{t(messages.series)}</th>
        <th>{t(messages.checked)}</th>
        <th>{t(messages.share)}</th>
        <th colSpan={2}>{t(messages.interval)}</th>
      </tr>
    </thead>
    <tbody>
      {names.map((series) => {
        const share = bySeries.get(series);
        return (
          <tr key={series}>
            <td>{series}</td>
            <td>{formatCount(share?.checked ?? 0)}</td>
            <td>{share ? formatPercent(share.value) : '–'}</td>
            <td>{share?.interval.map(formatPercent).join(' – ') ?? '–'}</td>
            <td>
              <Button look="quiet" aria-label={t(messages.spotCheckOf(series))} onClick={() => onCheck(series)}>
                {t(messages.spotCheck)}
              </Button>
            </td>
          </tr>
        );
      })}
    </tbody>
  </table>
);

interface Props extends Scoring {
  readonly listings: readonly Listing[];
  /** Changes with the episodes, the frozen sets and other people's scores. */
  readonly basis: string;
  readonly given: GivenCounts | null;
  readonly isPaused: boolean;
  readonly onChange: (changed: Pick<Settings, 'minScore'>) => void;
}

export function Quality({ languages, settings, listings, basis, given, isPaused, onChange }: Props): ReactNode {
  const [checking, setChecking] = useState<{ series?: string }>();
  const scoring = { languages, settings };
  // Every answer of a spot check changes an episode.
  const scores = useScores(scoring, basis, isPaused || checking !== undefined);
  const shares = useShares(languages);
  const { job, rounds } = useAdequacy(languages);
  const names = [...new Set(listings.map(({ series }) => series))];
  const spotCheck = <Button onClick={() => setChecking({})}>{t(messages.spotCheck)}</Button>;
  return (
    <>
      <div className={styles.columns}>
        <Scores
          scoring={scoring}
          scores={scores}
          givenName={given?.name}
          measured={shares?.corpus}
          onChange={onChange}
        />
        <div>
          <NextSteps scoring={scoring} test={scores.result?.test} />
          <Section title={t(messages.measured)} actions={spotCheck}>
            <p>{t(messages.whySpotCheck)}</p>
            {shares?.part && <ShareLine of={messages.part(shares.part.episodes)} share={shares.part} />}
            {shares && shares.lapsed > 0 && <small>{t(messages.lapsed(shares.lapsed))}</small>}
            {rounds.map(({ id, name, filter, mean, answers }) => (
              <p key={id}>
                <a href={`#/review/${id}`}>{name}</a>
                {filter.series && ` · ${filter.series}`} · {t(messages.adequacy(mean.value, answers, mean.interval))}
              </p>
            ))}
            {job.failure && <JobProgress job={job} label={t(messages.measured)} />}
          </Section>
          <GivenScores languages={languages} given={given} />
        </div>
      </div>
      {shares && names.length > 1 && (
        <details open={shares.bySeries.size > 0}>
          <summary>{t(messages.bySeries)}</summary>
          <Paged items={names}>
            {(some) => (
              <SeriesTable names={some} bySeries={shares.bySeries} onCheck={(series) => setChecking({ series })} />
            )}
          </Paged>
        </details>
      )}
      {checking && <SpotCheckDialog languages={languages} {...checking} onClose={() => setChecking(undefined)} />}
    </>
  );
}
