import { useState, type ReactNode } from 'react';
import { formatCount, formatPercent } from '../../base/message';
import type { Share, Shares } from '../../corpus/quality';
import type { Pair } from '../../model/pair';
import { Button } from '../kit/Button';
import { JobProgress } from '../kit/JobProgress';
import { Section } from '../kit/Layout';
import { t } from '../kit/locale';
import { Paged } from '../kit/Paged';
import type { Listing } from '../listings/state/listings';
import { messages } from './messages';
import styles from './quality.module.css';
import { ShareLine } from './ShareLine';
import { SpotCheckDialog } from './SpotCheckDialog';
import { useAdequacy, useShares } from './state/quality';

const Headline = (share: Share): ReactNode => (
  <p className={styles.share}>
    <strong>{t(messages.good(share.value))}</strong> {t(messages.evidence(share))}
  </p>
);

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

export function Quality({ languages, listings }: { languages: Pair<string>; listings: readonly Listing[] }): ReactNode {
  const [checking, setChecking] = useState<{ series?: string }>();
  const shares = useShares(languages);
  const { job, rounds } = useAdequacy(languages);
  const names = [...new Set(listings.map(({ series }) => series))];
  const spotCheck = (
    <Button look="primary" onClick={() => setChecking({})}>
      {t(messages.spotCheck)}
    </Button>
  );
  return (
    <>
      <Section title={t(messages.measured)} actions={spotCheck}>
        {shares && (shares.corpus ? <Headline {...shares.corpus} /> : <p>{t(messages.unmeasured)}</p>)}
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
      {shares && names.length > 1 && (
        <Section title={t(messages.bySeries)}>
          <Paged items={names}>
            {(some) => (
              <SeriesTable names={some} bySeries={shares.bySeries} onCheck={(series) => setChecking({ series })} />
            )}
          </Paged>
        </Section>
      )}
      {checking && <SpotCheckDialog languages={languages} {...checking} onClose={() => setChecking(undefined)} />}
    </>
  );
}
