import type { ReactNode } from 'react';
import { Link, Route, Switch } from 'wouter';
import { messages as refusals } from '../../review/messages';
import { isLed, VERSION } from '../../review/round/round';
import { WORKFLOWS } from '../../review/round/workflows';
import { Button } from '../kit/Button';
import { t } from '../kit/locale';
import { Notice } from '../kit/Notice';
import { Page } from '../page/Page';
import { messages } from './messages';
import { LeadPage } from './results/LeadPage';
import { ReviewerPage } from './ReviewerPage';
import { RoundList } from './RoundList';
import { SessionPage } from './session/SessionPage';
import { changeRound, useRound } from './state/rounds';

function RoundScreen({ id, step }: { id: string; step?: string }): ReactNode {
  const round = useRound(id);
  if (round === undefined) return null;
  if (!round || round.version > VERSION) {
    return (
      <Page title={t(messages.title)}>
        <Notice tone="error" actions={<Link href="/">{t(messages.allRounds)}</Link>}>
          {t(round ? refusals.tooNew : refusals.noSuchRound)}
        </Notice>
      </Page>
    );
  }
  if (round.trashed) {
    const restore = <Button onClick={() => changeRound(id, { trashed: false })}>{t(messages.restore)}</Button>;
    return (
      <Page title={round.name}>
        <Notice tone="warning" actions={restore}>
          {t(messages.trashed)}
        </Notice>
      </Page>
    );
  }
  const question = WORKFLOWS[round.workflow].questions.find((known) => known === step);
  if (question) return <SessionPage key={question} round={round} question={question} />;
  return isLed(round) ? <LeadPage round={round} /> : <ReviewerPage round={round} />;
}

export function Review(): ReactNode {
  return (
    <Switch>
      <Route path="/:id/:step?">{({ id, step }) => <RoundScreen key={id} id={id} step={step} />}</Route>
      <Route component={RoundList} />
    </Switch>
  );
}
