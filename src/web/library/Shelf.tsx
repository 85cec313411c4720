import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { totalRows } from '../../model/summary';
import { t } from '../kit/locale';
import { Paged } from '../kit/Paged';
import { Actions } from './Actions';
import styles from './library.module.css';
import { messages } from './messages';
import { Progress } from './Progress';
import type { Listing } from './state/library';
import { usePairCounter } from './state/pairs';

interface Props {
  readonly series: string;
  readonly episodes: readonly Listing[];
  /** Those that the filter lets through. The series' figures and its name belong to all. */
  readonly shown: readonly Listing[];
  readonly startsOpen: boolean;
}

export function Shelf({ series, episodes, shown, startsOpen }: Props): ReactNode {
  const [chosen, setChosen] = useState<boolean>();
  const countPairs = usePairCounter(episodes);
  const isOpen = chosen ?? startsOpen;
  return (
    <div className={styles.shelf}>
      <div className={styles.head}>
        <h2>
          <button aria-expanded={isOpen} onClick={() => setChosen(!isOpen)}>
            {series}
          </button>
          <small>{t(messages.episodes(episodes.length))}</small>
        </h2>
        <Progress rows={totalRows(episodes)} pairs={countPairs(episodes)} />
        <Actions series={series} episodes={shown} whole={episodes} />
      </div>
      {isOpen && (
        <Paged items={shown}>
          {(page) => <ul>{page.map((episode) => episodeLine(episode, countPairs([episode])))}</ul>}
        </Paged>
      )}
    </div>
  );
}

const episodeLine = (episode: Listing, pairs?: number): ReactNode => (
  <li key={episode.id} className={styles.line}>
    <Link href={`/episode/${episode.id}`}>{episode.name}</Link>
    {episode.damaged ? (
      <strong className={styles.damaged}>{t(messages.damaged)}</strong>
    ) : (
      <Progress rows={episode.rows} pairs={pairs} />
    )}
    <Actions series={episode.series} name={episode.name} episodes={[episode]} />
  </li>
);
