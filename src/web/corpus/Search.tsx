import { memo, useState, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import type { Hit } from '../../corpus/search';
import type { Pair, Side } from '../../model/pair';
import { ManyPairs } from './bulk/ManyPairs';
import { Button } from '../kit/Button';
import { JobProgress } from '../kit/JobProgress';
import { t } from '../kit/locale';
import type { Listing } from '../listings/state/listings';
import styles from './corpus.module.css';
import { FrozenMark } from '../frozen/FrozenMark';
import { messages } from './messages';
import { RowLink } from './RowLink';
import { useSearch, type Found } from './state/search';

const InContext = ({ hit: { parts, before, after }, side }: { hit: Hit; side: Side }): ReactNode => (
  <div className={styles.context}>
    <small>{before?.[side]}</small>
    <p>{parts[side].map((part, at) => (at % 2 ? <mark key={at}>{part}</mark> : part))}</p>
    <small>{after?.[side]}</small>
  </div>
);

const Hits = memo(({ languages, found }: { languages: Pair<string>; found: Found }) => (
  <>
    <ManyPairs
      label={t(messages.results)}
      title={{ en: found.query, zh: found.query, ja: found.query }}
      languages={languages}
      pairs={found.hits}
      find={found.query}
      drawText={(hit, side) => <InContext hit={hit} side={side} />}
      drawPlace={(hit) => (
        <>
          <RowLink {...hit} /> <FrozenMark set={hit.frozen} />
        </>
      )}
    />
    {found.count > found.hits.length && <small>{t(messages.firstListed(found.hits.length))}</small>}
  </>
));

/** The query is in the address, so that Back from the editor returns to its hits. */
export function Search({ languages, listings }: { languages: Pair<string>; listings: readonly Listing[] }): ReactNode {
  const [address, setAddress] = useSearchParams();
  const query = address.get('q')?.trim() ?? '';
  const [draft, setDraft] = useState(query);
  const { job, found, again } = useSearch(languages, listings, query);

  return (
    <>
      <form
        role="search"
        className={styles.search}
        onSubmit={(event) => {
          event.preventDefault();
          if (draft.trim() === query) again();
          else setAddress({ q: draft }, { replace: true });
        }}
      >
        <input
          type="search"
          // oxlint-disable-next-line jsx-a11y/no-autofocus
          autoFocus
          maxLength={200}
          aria-label={t(messages.searchHint)}
          placeholder={t(messages.searchHint)}
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
        />
        <Button look="primary" type="submit">
          {t(messages.search)}
        </Button>
        <span role="status">{found && t(messages.hits(found.count, found.isComplete))}</span>
        <JobProgress job={job} label={t(messages.searching)} />
      </form>
      {found && <Hits key={query} languages={languages} found={found} />}
    </>
  );
}
