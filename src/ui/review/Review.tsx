import type { ReactNode } from 'react';
import { Link, Route, Switch } from 'wouter';
import { say } from '../../app/locale';
import { useRound } from '../../app/review/rounds';
import { words as refusals } from '../../review/phrases';
import { isLed, VERSION } from '../../review/round/round';
import { WORKFLOWS } from '../../review/round/workflows';
import { Notice } from '../kit/Notice';
import { Page } from '../kit/Page';
import { DeskPage } from './desk/DeskPage';
import { words } from './phrases';
import { LeadPage } from './results/LeadPage';
import { ReviewerPage } from './ReviewerPage';
import { RoundList } from './RoundList';

function RoundScreen({ id, step }: { id: string; step?: string }): ReactNode {
  const round = useRound(id);
  if (round === undefined) return null;
  if (!round || round.version > VERSION) {
    return (
      <Page title={say(words.title)}>
        <Notice tone="error" actions={<Link href="/">{say(words.allRounds)}</Link>}>
          {say(round ? refusals.tooNew : refusals.noSuchRound)}
        </Notice>
      </Page>
    );
  }
  const question = WORKFLOWS[round.workflow].questions.find((known) => known === step);
  if (question) return <DeskPage key={question} round={round} question={question} />;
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
