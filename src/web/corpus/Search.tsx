import { memo, useState, type FormEvent, type ReactNode } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import type { Hit } from '../../corpus/search';
import type { Pair, Side } from '../../model/pair';
import { ManyPairs } from './bulk/ManyPairs';
import { JobProgress } from '../kit/JobProgress';
import { Inline } from '../kit/Layout';
import { t } from '../kit/locale';
import type { Listing } from '../listings/state/listings';
import styles from './corpus.module.css';
import { FrozenMark } from '../frozen/FrozenMark';
import { messages } from './messages';
import { RowLink } from './RowLink';
import { prepareSearch, searchAgain, useSearch, type Found } from './state/search';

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
const useQuery = (): string => useSearchParams()[0].get('q')?.trim() ?? '';

export function SearchField({ isOpen }: { isOpen: boolean }): ReactNode {
  const [, navigate] = useLocation();
  const query = useQuery();
  const [draft, setDraft] = useState({ query, text: query });
  const text = draft.query === query ? draft.text : query;
  function search(event: FormEvent): void {
    event.preventDefault();
    setDraft({ query, text: query });
    if (text.trim() === query) searchAgain();
    else navigate(`/search?${new URLSearchParams({ q: text })}`, { replace: isOpen });
  }
  return (
    <form role="search" onSubmit={search}>
      <input
        type="search"
        // oxlint-disable-next-line jsx-a11y/no-autofocus
        autoFocus={isOpen}
        maxLength={200}
        aria-label={t(messages.searchHint)}
        placeholder={t(messages.searchHint)}
        value={text}
        onFocus={prepareSearch}
        onChange={({ target }) => setDraft({ query, text: target.value })}
      />
    </form>
  );
}

export function Search({ languages, listings }: { languages: Pair<string>; listings: readonly Listing[] }): ReactNode {
  const query = useQuery();
  const { job, found } = useSearch(languages, listings, query);
  if (!query) return <p className={styles.nothing}>{t(messages.typeToSearch)}</p>;
  return (
    <section className={styles.stack}>
      <Inline>
        <h2>
          <span role="status">{found ? t(messages.hits(found.count, found.isComplete)) : t(messages.search)}</span>
        </h2>
        <JobProgress job={job} label={t(messages.searching)} />
      </Inline>
      {found && <Hits key={query} languages={languages} found={found} />}
    </section>
  );
}
