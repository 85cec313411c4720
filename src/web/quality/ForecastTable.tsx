import type { ReactNode } from 'react';
import type { Forecast } from '../../corpus/forecast';
import { measurePace } from '../../model/summary';
import { t } from '../kit/locale';
import type { Listing } from '../listings/state/listings';
import { QueueButton } from '../queue/QueueButton';
import { messages } from './messages';
import styles from './quality.module.css';

/** In milliseconds a verdict, until the team's own pace is known. */
const ASSUMED_PACE = 6000;

export function ForecastTable({ forecast, listings }: { forecast: Forecast; listings: readonly Listing[] }): ReactNode {
  const { pairs, bad, unscored, doubts, heldBack, rightAsTheyStand, checking } = forecast;
  const measured = measurePace(listings);
  const pace = measured ?? ASSUMED_PACE;
  const ids = listings.map(({ id }) => id);
  const options = [
    {
      verdicts: doubts,
      work: messages.settle(doubts),
      buys: messages.gained(heldBack, rightAsTheyStand),
      source: { ids },
    },
    ...checking.map((leastSure) => ({
      verdicts: leastSure.pairs,
      work: messages.check(leastSure.pairs),
      buys: messages.removed(leastSure.bad),
      source: { ids, leastSure },
    })),
  ].filter(({ verdicts }) => verdicts > 0);
  return (
    <>
      {pairs > 0 && <p>{t(messages.expected(pairs, bad))}</p>}
      {unscored > 0 && <p>{t(messages.unscored(unscored))}</p>}
      {options.length > 0 && (
        <>
          {' '}
          <table aria-label={t(messages.forecast)} className={styles.table}>
            <thead>
              <tr>
                <th>{t(messages.work)}</th>
                <th>{t(messages.time)}</th>
                <th colSpan={2}>{t(messages.buys)}</th>
              </tr>
            </thead>
            <tbody>
              {options.map(({ verdicts, work, buys, source }) => (
                <tr key={work.en}>
                  <td>{t(work)}</td>
                  <td>{t(messages.duration((verdicts * pace) / 60_000))}</td>
                  <td>{t(buys)}</td>
                  <td>
                    <QueueButton label={messages.start} title={work} source={() => source} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <small>{t(messages.pace(Math.round(pace / 100) / 10, measured !== undefined))}</small>
        </>
      )}
    </>
  );
}
