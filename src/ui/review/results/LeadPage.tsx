import { useCallback, useState, type ReactNode } from 'react';
import { say, sayTime } from '../../../app/locale';
import { useReviewerNames } from '../../../app/review/rounds';
import type { LedRound } from '../../../review/round/round';
import { WORKFLOWS } from '../../../review/round/workflows';
import { Button } from '../../kit/Button';
import { JobProgress } from '../../kit/JobProgress';
import { Page } from '../../kit/Page';
import { directionOf } from '../format';
import { OpenFiles } from '../OpenFiles';
import { words as common } from '../phrases';
import { workflowWords } from '../questions';
import shared from '../review.module.css';
import { RoundSettings } from '../setup/RoundSettings';
import { SendDialog } from '../setup/SendDialog';
import { useReviewJob, useReviewResult } from '../useReviewJob';
import { AskedList } from './AskedList';
import { words } from './phrases';
import { Proposals } from './Proposals';
import { StepResults } from './StepResults';
import { TablesDialog } from './TablesDialog';

export function LeadPage({ round }: { round: LedRound }): ReactNode {
  const { id, plan, workflow } = round;
  const [results, tallying, retally] = useReviewResult(useCallback((api, report) => api.tallyRound(id, report), [id]));
  const importing = useReviewJob();
  const nameOf = useReviewerNames(round);
  const [dialog, setDialog] = useState<'settings' | 'send' | 'tables'>();
  const close = (): void => setDialog(undefined);
  const people = [...new Set(results?.steps.flatMap((step) => [...step.people.keys()]))];

  const actions = (
    <>
      <Button onClick={() => setDialog('settings')}>{say(words.settings)}</Button>
      <Button onClick={() => setDialog('tables')}>{say(words.exportTables)}</Button>
      <OpenFiles label={words.importAnswers} job={importing} onOpened={retally} />
      <Button look="primary" onClick={() => setDialog('send')}>
        {say(words.send)}
      </Button>
    </>
  );
  const facts = [
    say(workflowWords[workflow].name),
    directionOf(round.languages),
    plan.filter?.series,
    say((plan.systems ? words.drawnOutputs : words.drawn)(plan.size, plan.population, plan.seed)),
    sayTime(round.created),
  ];
  return (
    <Page title={round.name} actions={actions}>
      <p className={shared.facts}>{facts.filter((fact) => fact && fact !== round.name).join(' · ')}</p>
      <div className={shared.floating}>
        <JobProgress job={importing} label={say(common.opening)} />
        <JobProgress job={tallying} label={say(words.tallying)} />
      </div>
      {WORKFLOWS[workflow].questions.map((question, at) => (
        <StepResults key={question} {...{ round, question, nameOf }} step={results?.steps[at]} rates={results?.rates} />
      ))}
      {results && (
        <>
          {WORKFLOWS[workflow].writes && (
            <Proposals {...{ round, nameOf }} proposals={results.proposals} onChange={retally} />
          )}
          <AskedList
            {...{ round, nameOf }}
            title={words.disputed}
            help={words.disputedHelp}
            listed={results.disputed}
          />
          <AskedList {...{ round, nameOf }} title={words.apart} help={words.apartHelp} listed={results.apart} />
        </>
      )}
      {dialog === 'settings' && <RoundSettings {...{ round, people, nameOf }} onSaved={retally} onClose={close} />}
      {dialog === 'send' && <SendDialog round={round} onClose={close} />}
      {dialog === 'tables' && <TablesDialog {...{ round, people, nameOf }} onClose={close} />}
    </Page>
  );
}
