import { useState, type ReactNode } from 'react';
import { formatCount } from '../../base/message';
import { patternOf } from '../../corpus/search';
import type { RejectedPair } from '../../corpus/sets/rejected';
import { titleOf } from '../../formats/training/lines';
import { HELD_SETS, type HeldSet, type Sets } from '../../formats/training/sets';
import { Choices } from '../export/Choices';
import { t } from '../kit/locale';
import type { Listing } from '../listings/state/listings';
import { QueueButton } from '../queue/QueueButton';
import styles from './corpus.module.css';
import { messages } from './messages';
import { PairList } from './PairList';
import { RejectedPairs } from './RejectedPairs';

interface Props {
  readonly sets: Sets;
  readonly isFrozen: boolean;
  readonly listings: readonly Listing[];
  readonly rejected?: readonly RejectedPair[];
  readonly freeze: (sets: Sets) => void;
}

/** The development and test sets, as a build writes them. */
export function SetsView({ sets, isFrozen, listings, rejected = [], freeze }: Props): ReactNode {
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
      <p>{t(isFrozen ? messages.setsFrozen : messages.setsDrawn)}</p>
      {rejected.length > 0 && <RejectedPairs sets={sets} rejected={rejected} freeze={freeze} />}
      {held.length > 0 && (
        <details>
          <summary>{t(messages.heldWhole(held.length))}</summary>
          <p>{held.join(', ')}</p>
        </details>
      )}
      <div className={styles.search}>
        <Choices
          label={t(messages.set)}
          value={shown}
          options={HELD_SETS.map((set) => [set, `${t(messages[set])} (${formatCount(sets[set].length)})`])}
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
        <span role="status">{query && t(messages.hits(pairs.length, true))}</span>
        {pairs.length > 0 && <QueueButton title={messages[shown]} source={() => ({ pairs })} />}
      </div>
      <PairList key={shown + query} label={t(messages[shown])} languages={sets.languages} pairs={pairs} />
    </>
  );
}
