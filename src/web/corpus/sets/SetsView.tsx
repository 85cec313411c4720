import { useState, type ReactNode } from 'react';
import { formatCount } from '../../../base/message';
import { patternOf } from '../../../corpus/search';
import { titleOf } from '../../../formats/training/lines';
import { HELD_SETS, type HeldSet, type Sets } from '../../../formats/training/sets';
import type { Pair } from '../../../model/pair';
import { Select } from '../../export/Choices';
import { t } from '../../kit/locale';
import { bySeries, type Listing } from '../../listings/state/listings';
import { QueueButton } from '../../queue/QueueButton';
import { Cautions, usualShortfall } from '../Cautions';
import styles from '../corpus.module.css';
import { messages as corpus } from '../messages';
import { PairList } from '../PairList';
import type { CorpusSettings } from '../state/settings';
import type { Survey } from '../state/survey';
import { Totals } from '../Totals';
import { messages } from './messages';
import { RejectedPairs } from './RejectedPairs';
import { SetsForm } from './SetsForm';

interface Props {
  readonly languages: Pair<string>;
  readonly listings: readonly Listing[];
  readonly survey: Survey;
  readonly chosen: CorpusSettings;
}

function SetPairs({ sets, listings }: { sets: Sets; listings: readonly Listing[] }): ReactNode {
  const [shown, show] = useState<HeldSet>('test');
  const [query, setQuery] = useState('');
  const pattern = patternOf(query);
  const titles = new Map(listings.map((listing) => [listing.id, titleOf(listing)]));
  const pairs = sets[shown]
    .map(({ texts, episode, row, bookmark }) => {
      // The episode may have been renamed since, or be in someone else's library.
      const title = bookmark && titles.get(bookmark.id);
      return title ? { texts, episode: title, row, bookmark } : { texts, episode, row };
    })
    .filter(({ texts, episode }) => [...texts, episode].some((text) => pattern.test(text)));
  const held = [...sets.heldSeries, ...(sets.heldEpisodes ?? []).map(({ episode }) => episode)].sort();
  return (
    <>
      <div className={styles.filter}>
        <Select
          label={t(messages.set)}
          value={shown}
          options={HELD_SETS.map((set) => [set, `${t(corpus[set])} (${formatCount(sets[set].length)})`])}
          onChange={show}
        />
        <input
          type="search"
          maxLength={200}
          aria-label={t(messages.filterSet)}
          placeholder={t(messages.filterSet)}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <span role="status">{query && t(corpus.hits(pairs.length, true))}</span>
        {pairs.length > 0 && <QueueButton title={corpus[shown]} source={() => ({ pairs })} />}
      </div>
      {held.length > 0 && (
        <details>
          <summary>{t(messages.heldWhole(held.length))}</summary>
          <p>{held.join(', ')}</p>
        </details>
      )}
      <PairList key={shown + query} label={t(corpus[shown])} languages={sets.languages} pairs={pairs} />
    </>
  );
}

/** The development and test sets: how they are drawn, and their pairs as a build writes them. */
export function SetsView({ languages, listings, survey: { result, isCurrent }, chosen }: Props): ReactNode {
  const current = isCurrent ? result : undefined;
  // The survey finds where frozen pairs are now, also those that were frozen with no bookmarks.
  const sets = current?.sets ?? chosen.frozen;
  const series = bySeries(listings).map(([name]) => name);
  const shortfall = result && usualShortfall(result);
  return (
    <>
      <Totals result={result} isStale={!isCurrent} />
      <div className={styles.sidebar}>
        <div>
          <SetsForm languages={languages} series={series} chosen={chosen} drawn={current?.sets} />
          {shortfall && <small>{t(shortfall)}</small>}
        </div>
        <section>
          {current?.rejected.length ? (
            <RejectedPairs sets={current.sets} rejected={current.rejected} freeze={chosen.freeze} />
          ) : (
            <Cautions result={result} />
          )}
          {sets && <SetPairs sets={sets} listings={listings} />}
        </section>
      </div>
    </>
  );
}
