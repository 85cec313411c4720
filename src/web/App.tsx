import { Fragment, useEffect, useLayoutEffect, type ReactNode } from 'react';
import { Route, Router, Switch, useLocation } from 'wouter';
import { locale, useAppearance } from './kit/locale';
import { onDemand } from './kit/onDemand';
import { Library } from './library/Library';
import { useHashPath, useHashQuery } from './page/address';
import { Fallback } from './shell/Fallback';
import { Notices } from './shell/Notices';

const Editor = onDemand(async () => (await import('./editor/Editor')).Editor);
const Queue = onDemand(async () => (await import('./editor/queue/Queue')).Queue);
const Corpus = onDemand(async () => (await import('./corpus/Corpus')).Corpus);
const Review = onDemand(async () => (await import('./review/Review')).Review);
const Dictionary = onDemand(async () => (await import('./dictionary/Dictionary')).Dictionary);
const Team = onDemand(async () => (await import('./team/Team')).Team);

function Screens(): ReactNode {
  const [path] = useLocation();
  // Fetched while the annotator chooses files, so that it is there when they open.
  useEffect(() => Editor.preload(), []);
  return (
    <Fallback key={path.split('/')[1]}>
      <Switch>
        <Route path="/episode/:id">{({ id }) => <Editor id={id} />}</Route>
        <Route path="/queue/:id">{({ id }) => <Queue id={id} />}</Route>
        <Route path="/corpus" nest component={Corpus} />
        <Route path="/review" nest component={Review} />
        <Route path="/dictionary" nest component={Dictionary} />
        <Route path="/team" component={Team} />
        <Route component={Library} />
      </Switch>
    </Fallback>
  );
}

export function App(): ReactNode {
  const { theme = '' } = useAppearance();
  const language = locale();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.lang = language;
  }, [theme, language]);

  return (
    <Fragment key={language}>
      <Router hook={useHashPath} searchHook={useHashQuery} hrefs={(href) => `#${href}`}>
        <Screens />
      </Router>
      <Notices />
    </Fragment>
  );
}
