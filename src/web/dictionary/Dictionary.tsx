import type { ReactNode } from 'react';
import { languagePairOf, languagePairsIn } from '../../corpus/batch';
import type { Pair } from '../../model/pair';
import { languageName } from '../kit/language-name';
import { t } from '../kit/locale';
import { Page } from '../page/Page';
import { useListings, type Listing } from '../listings/state/listings';
import { usePairCounter, type PairCounter } from '../listings/state/pairs';
import { Lexicon, type LanguagePairEpisodes } from './Lexicon';
import { messages } from './messages';
import { useBrowsing } from './state';

const EMPTY: LanguagePairEpisodes = { languages: ['zh', 'ja'], ids: [], pairs: 0 };

function episodesIn(
  listings: readonly Listing[],
  languages: Pair<string>,
  countPairs: PairCounter,
): LanguagePairEpisodes {
  const own = listings.filter((listing) => languagePairOf(listing.languages) === languagePairOf(languages));
  return { languages, ids: own.map(({ id }) => id), pairs: countPairs(own) };
}

export function Dictionary(): ReactNode {
  const listings = useListings();
  const countPairs = usePairCounter(listings ?? []);
  const chosen = useBrowsing(({ languages }) => languages);
  const groups = languagePairsIn(listings ?? []).map((languages) => episodesIn(listings ?? [], languages, countPairs));
  const episodes = groups.find(({ languages }) => languages.join() === chosen) ?? groups[0] ?? EMPTY;
  const choice = groups.length > 1 && (
    <select
      aria-label={t(messages.languages)}
      value={episodes.languages.join()}
      onChange={({ target }) => useBrowsing.setState({ languages: target.value, query: '', openEntries: [] })}
    >
      {groups.map(({ languages }) => (
        <option key={languages.join()} value={languages.join()}>
          {languages.map(languageName).join(' – ')}
        </option>
      ))}
    </select>
  );
  return (
    <Page title={t(messages.dictionary)} actions={choice}>
      {listings && <Lexicon key={episodes.languages.join()} episodes={episodes} />}
    </Page>
  );
}
