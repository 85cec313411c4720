import type { ReactNode } from 'react';
import { Link, Redirect, useLocation } from 'wouter';
import { languagePairOf } from '../../corpus/batch';
import type { Pair } from '../../model/pair';
import { t } from '../kit/locale';
import type { Listing } from '../listings/state/listings';
import { SurveyProgress } from '../listings/SurveyProgress';
import { Quality } from '../quality/Quality';
import { Build } from './build/Build';
import { Checks } from './Checks';
import styles from './corpus.module.css';
import { messages } from './messages';
import { Search, SearchField } from './Search';
import { SetsView } from './sets/SetsView';
import { useCorpusSettings, type CorpusSettings } from './state/settings';
import { useBasis, useSurvey } from './state/survey';

const TABS = ['build', 'quality', 'checks', 'sets'] as const;

interface Props {
  readonly languages: Pair<string>;
  readonly listings: readonly Listing[];
  /** While tables are imported, the library changes with every part. */
  readonly isPaused: boolean;
}

function LoadedViews({ languages, listings, isPaused, chosen }: Props & { chosen: CorpusSettings }): ReactNode {
  const [path] = useLocation();
  const view = [...TABS, 'search'].find((name) => path === `/${name}`) ?? 'build';
  const basis = useBasis(listings, chosen);
  const survey = useSurvey(languages, basis, chosen, !isPaused && view !== 'search' && view !== 'quality');
  // Earlier releases had a tab for them.
  if (path === '/rules') return <Redirect replace to="/checks?check=rules" />;
  return (
    <>
      <div className={styles.tabs}>
        <nav aria-label={t(messages.views)}>
          {TABS.map((name) => (
            <Link key={name} href={`/${name}`} aria-current={name === view ? 'page' : undefined}>
              {t(messages[name])}
            </Link>
          ))}
        </nav>
        <SurveyProgress {...survey} />
        <SearchField isOpen={view === 'search'} />
      </div>
      {view === 'build' && <Build {...{ languages, listings, survey, chosen }} />}
      {view === 'quality' && (
        <Quality
          {...{ languages, listings, basis, isPaused }}
          settings={chosen.settings}
          given={chosen.given}
          onChange={chosen.change}
        />
      )}
      {view === 'checks' && <Checks {...{ languages, survey, chosen }} />}
      {view === 'sets' && <SetsView {...{ languages, listings, survey, chosen }} />}
      {view === 'search' && <Search languages={languages} listings={listings} />}
    </>
  );
}

/** One language pair's corpus. Frozen sets fix which language comes first. */
export function Views(props: Props): ReactNode {
  const chosen = useCorpusSettings(languagePairOf(props.languages));
  return chosen && <LoadedViews {...props} languages={chosen.frozen?.languages ?? props.languages} chosen={chosen} />;
}
