import { useState, type ReactNode } from 'react';
import { t } from '../kit/locale';
import { Paged } from '../kit/Paged';
import styles from './library.module.css';
import { messages } from './messages';
import { Shelf } from './Shelf';
import { bySeries, type Listing } from './state/library';

/** With more episodes than this, the library has a filter, and the series last worked on comes first, alone open. */
const FEW = 30;

export function Shelves({ listings }: { listings: readonly Listing[] }): ReactNode {
  const [filter, setFilter] = useState('');
  const wanted = filter.trim().toLowerCase();
  const matches = ({ series, name }: Listing): boolean => `${series} ${name}`.toLowerCase().includes(wanted);
  const shelves = bySeries(listings)
    .map(([series, episodes]) => ({ series, episodes, shown: episodes.filter(matches) }))
    .filter(({ shown }) => shown.length);
  const isFew = listings.filter(matches).length <= FEW;
  const latest = listings.reduce((a, b) => (b.revision > a.revision ? b : a));
  const isLatest = ({ series }: { series: string }): boolean => series === latest.series;
  if (!isFew) shelves.sort((a, b) => Number(isLatest(b)) - Number(isLatest(a)));

  return (
    <div className={styles.shelves}>
      {(listings.length > FEW || filter) && (
        <input
          type="search"
          aria-label={t(messages.filter)}
          placeholder={t(messages.filter)}
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      {!shelves.length && <p>{t(messages.noMatch)}</p>}
      <Paged items={shelves}>
        {(page) => page.map((shelf) => <Shelf key={shelf.series} {...shelf} startsOpen={isFew || isLatest(shelf)} />)}
      </Paged>
    </div>
  );
}
