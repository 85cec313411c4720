import { useState, type ReactNode } from 'react';
import { languagePairOf, languagePairsIn } from '../../corpus/batch';
import type { Pair } from '../../model/pair';
import { pairCount, totalRows } from '../../model/summary';
import { languageName } from '../kit/language-name';
import { t } from '../kit/locale';
import { Page } from '../kit/Page';
import { useListings, type Listing } from '../library/state/library';
import { Lexicon, type Shelf } from './Lexicon';
import { messages } from './messages';

const EMPTY: Shelf = { languages: ['zh', 'ja'], ids: [], pairs: 0 };

function shelfOf(listings: readonly Listing[], languages: Pair<string>): Shelf {
  const own = listings.filter((listing) => languagePairOf(listing.languages) === languagePairOf(languages));
  return { languages, ids: own.map(({ id }) => id), pairs: pairCount({ rows: totalRows(own) }) };
}

export function Dictionary(): ReactNode {
  const listings = useListings();
  const [chosen, choose] = useState<string>();
  const shelves = languagePairsIn(listings ?? []).map((languages) => shelfOf(listings ?? [], languages));
  const shelf = shelves.find(({ languages }) => languages.join() === chosen) ?? shelves[0] ?? EMPTY;
  const choice = shelves.length > 1 && (
    <select
      aria-label={t(messages.languages)}
      value={shelf.languages.join()}
      onChange={({ target }) => choose(target.value)}
    >
      {shelves.map(({ languages }) => (
        <option key={languages.join()} value={languages.join()}>
          {languages.map(languageName).join(' – ')}
        </option>
      ))}
    </select>
  );
  return (
    <Page title={t(messages.dictionary)} actions={choice}>
      {listings && <Lexicon key={shelf.languages.join()} shelf={shelf} />}
    </Page>
  );
}
