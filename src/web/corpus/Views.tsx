import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useStore } from 'zustand';
import { languagePairOf } from '../../corpus/batch';
import type { Pair } from '../../model/pair';
import { Button } from '../kit/Button';
import { JobProgress } from '../kit/JobProgress';
import { Inline } from '../kit/Layout';
import { t } from '../kit/locale';
import type { Listing } from '../listings/state/listings';
import { Quality } from '../quality/Quality';
import { Build } from './build/Build';
import { Checks } from './Checks';
import styles from './corpus.module.css';
import { messages } from './messages';
import { Overview } from './Overview';
import { Rules } from './Rules';
import { Search } from './Search';
import { SetsView } from './SetsView';
import { useCorpusSettings, type CorpusSettings } from './state/settings';
import { surveyJob, useBasis, useSurvey, type Survey } from './state/survey';

const VIEWS = ['overview', 'quality', 'checks', 'rules', 'sets', 'build', 'search'] as const;

interface Props {
  readonly languages: Pair<string>;
  readonly listings: readonly Listing[];
  /** While tables are imported, the library changes with every part. */
  readonly isPaused: boolean;
}

const Counting = ({ isStopped, resume }: Survey): ReactNode => (
  <Inline>
    <JobProgress job={useStore(surveyJob)} label={t(messages.counting)} />
    {isStopped && <Button onClick={resume}>{t(messages.countAgain)}</Button>}
  </Inline>
);

function LoadedViews({ languages, listings, isPaused, chosen }: Props & { chosen: CorpusSettings }): ReactNode {
  const [path] = useLocation();
  const view = VIEWS.find((name) => path === `/${name}`) ?? 'overview';
  const basis = useBasis(listings, chosen);
  const survey = useSurvey(languages, basis, chosen, !isPaused && view !== 'search' && view !== 'quality');
  const { result } = survey;
  // The survey finds where frozen pairs are now, also those that were frozen with no bookmarks.
  const sets = (survey.isCurrent && result?.sets) || chosen.frozen;
  return (
    <>
      <div className={styles.tabs}>
        <nav aria-label={t(messages.views)}>
          {VIEWS.map((name) => (
            <Link key={name} href={`/${name}`} aria-current={name === view ? 'page' : undefined}>
              {t(messages[name])}
            </Link>
          ))}
        </nav>
        <Counting {...survey} />
      </div>
      {view === 'overview' && result && <Overview result={result} listings={listings} />}
      {view === 'quality' && (
        <Quality
          {...{ languages, listings, basis, isPaused }}
          settings={chosen.settings}
          given={chosen.given}
          onChange={chosen.change}
        />
      )}
      {view === 'checks' && <Checks languages={languages} result={result} chosen={chosen} />}
      {view === 'rules' && <Rules languages={languages} survey={survey} chosen={chosen} />}
      {view === 'sets' && sets && (
        <SetsView
          sets={sets}
          isFrozen={chosen.frozen !== null}
          rejected={survey.isCurrent ? result?.rejected : undefined}
          freeze={chosen.freeze}
          listings={listings}
        />
      )}
      {view === 'build' && <Build languages={languages} listings={listings} survey={survey} chosen={chosen} />}
      {view === 'search' && <Search languages={languages} listings={listings} />}
    </>
  );
}

/** One language pair's corpus. Frozen sets fix which language comes first. */
export function Views(props: Props): ReactNode {
  const chosen = useCorpusSettings(languagePairOf(props.languages));
  return chosen && <LoadedViews {...props} languages={chosen.frozen?.languages ?? props.languages} chosen={chosen} />;
}
