import { useCallback, useState, type ReactNode } from 'react';
import type { LedRound } from '../../../review/round/round';
import { WORKFLOWS } from '../../../review/round/workflows';
import { Button } from '../../kit/Button';
import { JobProgress } from '../../kit/JobProgress';
import { t, formatTime } from '../../kit/locale';
import { Page } from '../../page/Page';
import { directionOf } from '../format';
import { messages as common } from '../messages';
import { OpenFiles } from '../OpenFiles';
import { workflowWords } from '../questions';
import shared from '../review.module.css';
import { RoundSettings } from '../setup/RoundSettings';
import { SendDialog } from '../setup/SendDialog';
import { useReviewerNames } from '../state/rounds';
import { useReviewJob, useReviewResult } from '../useReviewJob';
import { AskedList } from './AskedList';
import { messages } from './messages';
import { Proposals } from './Proposals';
import { StepResults } from './StepResults';
import { TablesDialog } from './TablesDialog';

export function LeadPage({ round }: { round: LedRound }): ReactNode {
  const { id, plan, workflow } = round;
  const [results, tallying, retally] = useReviewResult(
    useCallback((api, onProgress) => api.tallyRound(id, onProgress), [id]),
  );
  const importing = useReviewJob();
  const nameOf = useReviewerNames(round);
  const [dialog, setDialog] = useState<'settings' | 'send' | 'tables'>();
  const close = (): void => setDialog(undefined);
  const people = [...new Set(results?.steps.flatMap((step) => [...step.people.keys()]))];

  const actions = (
    <>
      <Button onClick={() => setDialog('settings')}>{t(messages.settings)}</Button>
      <Button onClick={() => setDialog('tables')}>{t(messages.exportTables)}</Button>
      <OpenFiles label={messages.importAnswers} job={importing} onOpened={retally} />
      <Button look="primary" onClick={() => setDialog('send')}>
        {t(messages.send)}
      </Button>
    </>
  );
  const facts = [
    t(workflowWords[workflow].name),
    directionOf(round.languages),
    plan.filter?.series,
    t((plan.systems ? messages.drawnOutputs : messages.drawn)(plan.size, plan.population, plan.seed)),
    formatTime(round.created),
  ];
  return (
    <Page title={round.name} actions={actions}>
      <p className={shared.facts}>{facts.filter((fact) => fact && fact !== round.name).join(' · ')}</p>
      <div className={shared.floating}>
        <JobProgress job={importing} label={t(common.opening)} />
        <JobProgress job={tallying} label={t(messages.tallying)} />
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
            title={messages.disputed}
            help={messages.disputedHelp}
            listed={results.disputed}
          />
          <AskedList {...{ round, nameOf }} title={messages.apart} help={messages.apartHelp} listed={results.apart} />
        </>
      )}
      {dialog === 'settings' && <RoundSettings {...{ round, people, nameOf }} onSaved={retally} onClose={close} />}
      {dialog === 'send' && <SendDialog round={round} onClose={close} />}
      {dialog === 'tables' && <TablesDialog {...{ round, people, nameOf }} onClose={close} />}
    </Page>
  );
}
