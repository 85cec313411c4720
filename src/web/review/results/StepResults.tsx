import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { formatCount, formatPercent, type Message } from '../../../base/message';
import type { Rates } from '../../../review/results/rates';
import type { QuestionResults } from '../../../review/results/step';
import type { LedRound, QuestionId } from '../../../review/round/round';
import type { Estimate } from '../../../review/statistics/ratio';
import { Button } from '../../kit/Button';
import { Section } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { useAnnotator } from '../../people/state/annotator';
import { intervalOf, twoPlaces } from '../format';
import { questionWords } from '../questions';
import shared from '../review.module.css';
import { Scroller } from '../Scroller';
import { messages, TABLE_WORDS, VOTE_HEADINGS } from './messages';
import styles from './results.module.css';
import { meanOf, SpreadTable } from './SpreadTable';

function Figure({ label, value, note }: { label: Message; value: string; note?: string }): ReactNode {
  return (
    <div role="group" aria-label={t(label)}>
      <small>{t(label)}</small>
      <strong>{value}</strong>
      {note && <small>{note}</small>}
    </div>
  );
}

interface EstimatedProps {
  readonly label: Message;
  readonly estimate?: Estimate;
  readonly format?: (value: number) => string;
}

function Estimated({ label, estimate, format = formatPercent }: EstimatedProps): ReactNode {
  const note = estimate?.interval && t(messages.interval(intervalOf(estimate, format)));
  return estimate && <Figure label={label} value={format(estimate.value)} note={note} />;
}

/** How many tasks got each number of votes, most votes first. */
function VoteTable({ heading, counts }: { heading: Message; counts: readonly number[] }): ReactNode {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const votes = [...counts.keys()].reverse();
  const title = t(messages.outOf(heading, counts.length - 1));
  return (
    <Scroller label={title}>
      <table className={styles.votes}>
        <thead>
          <tr>
            <th>{title}</th>
            {votes.map((vote) => (
              <th key={vote}>{vote}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{t(messages.count)}</th>
            {votes.map((vote) => (
              <td key={vote}>{formatCount(counts[vote])}</td>
            ))}
          </tr>
          <tr>
            <th scope="row">{t(messages.share)}</th>
            {votes.map((vote) => (
              <td key={vote}>{formatPercent(counts[vote] / total)}</td>
            ))}
          </tr>
        </tbody>
      </table>
    </Scroller>
  );
}

interface Props {
  readonly round: LedRound;
  readonly question: QuestionId;
  readonly nameOf: (person: string) => string;
  /** Missing until the round has been tallied. */
  readonly step?: QuestionResults;
  readonly rates?: Rates;
}

function Findings({ round, question, nameOf, step, rates }: Props & { step: QuestionResults }): ReactNode {
  if (!step.tasks) return <small>{t(messages.noTasksYet)}</small>;
  const { needed } = step;
  const heading = VOTE_HEADINGS[question];
  const spreads = <SpreadTable {...{ round, step, nameOf }} />;
  return (
    <>
      <div className={styles.figures}>
        <div role="group" aria-label={t(messages.complete)}>
          <small>{t(messages.complete)}</small>
          <strong>
            {formatCount(step.complete)} / {formatCount(step.tasks)}
          </strong>
          <progress aria-label={t(messages.missing(step.missing))} value={needed - step.missing} max={needed} />
          {step.missing > 0 && <small>{t(messages.missing(step.missing))}</small>}
        </div>
        <Estimated {...meanOf(question)} estimate={step.all.mean} />
        <Estimated label={messages.pairsOmitting} estimate={rates?.omitted.pairs} />
        <Estimated label={messages.pairsAdding} estimate={rates?.added.pairs} />
        <Estimated label={messages.charactersOmitted} estimate={rates?.omitted.characters} />
        <Estimated label={messages.charactersAdded} estimate={rates?.added.characters} />
        {step.alpha !== undefined && (
          <Figure label={messages.agreement} value={twoPlaces(step.alpha)} note={t(messages.alpha)} />
        )}
      </div>
      {heading && Array.from(step.votes, ([answers, counts]) => <VoteTable key={answers} {...{ heading, counts }} />)}
      {!heading && spreads}
      {heading && step.people.size > 0 && (
        <details className={shared.details}>
          <summary>{t(messages.byReviewer)}</summary>
          {spreads}
        </details>
      )}
    </>
  );
}

export function StepResults(props: Props): ReactNode {
  const { round, question, step } = props;
  const [, navigate] = useLocation();
  const title = t(round.workflow === 'cleaning' ? questionWords[question].name : TABLE_WORDS.results.name);
  const person = useAnnotator(({ id }) => id);
  const answer = (!step || step.missing > 0 || step.people.has(person)) && (
    <Button onClick={() => navigate(`/${round.id}/${question}`)}>{t(messages.answerMyself)}</Button>
  );
  return (
    <div role="region" aria-label={title}>
      <Section title={title} actions={answer}>
        {step && <Findings {...props} step={step} />}
      </Section>
    </div>
  );
}
