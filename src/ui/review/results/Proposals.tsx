import { useState, type ReactNode } from 'react';
import { sign } from '../../../app/annotator';
import { say } from '../../../app/locale';
import { notify } from '../../../app/notices';
import type { Applied, ReviewCall } from '../../../app/review/jobs';
import { figure } from '../../../model/phrase';
import { OUTCOMES, type Outcome, type Proposal } from '../../../review/results/proposals';
import type { Results } from '../../../review/results/tally';
import type { LedRound } from '../../../review/round/round';
import { Button } from '../../kit/Button';
import { JobProgress } from '../../kit/JobProgress';
import { Inline, Section } from '../../kit/Layout';
import { Differing, LossNote } from '../Differences';
import { words as common } from '../phrases';
import shared from '../review.module.css';
import { useReviewJob } from '../useReviewJob';
import { OUTCOME_WORDS, words } from './phrases';
import styles from './results.module.css';
import { Shown } from './Shown';

interface Props {
  readonly round: LedRound;
  readonly proposals: Results['proposals'];
  readonly nameOf: (person: string) => string;
  readonly onChange: () => void;
}

/** The texts that reviewers wrote, on their way into the corpus. */
export function Proposals({ round, proposals, nameOf, onChange }: Props): ReactNode {
  const job = useReviewJob();
  const [chosen, setChosen] = useState<Outcome>();
  const outcomes = OUTCOMES.filter((outcome) => proposals[outcome].count);
  const outcome = outcomes.find((other) => other === chosen) ?? outcomes.at(0);
  if (!outcome) return null;
  const { id, languages } = round;
  const isCleaning = round.workflow === 'cleaning';

  async function change(work: ReviewCall<Applied | void>): Promise<void> {
    if (job.running) return;
    const applied = await job.call(work);
    if (applied?.count) notify(words.appliedCount(applied.count));
    if (applied?.spared) notify(words.spared(applied.spared));
    onChange();
  }
  const cancel = (): void => {
    job.cancel();
    onChange();
  };

  const line = ({ item, source, original, text, authors, votes, losses }: Proposal): ReactNode => {
    const rule = (ruling: string | false) => () => change((api) => api.ruleOn(id, item, ruling, sign()));
    return (
      <li key={`${item} ${text}`}>
        <p lang={languages[0]}>{source}</p>
        <div lang={languages[1]}>
          <p className={styles.original}>
            <Differing text={original} from={text} />
          </p>
          <p>
            → <Differing text={text} from={original} />
          </p>
          <LossNote losses={losses} />
        </div>
        <div className={styles.aside}>
          <small>
            {[authors.map(nameOf).join(', '), votes && say(words.foundBetter(...votes))].filter(Boolean).join(' · ')}
          </small>
          <Inline>
            {outcome === 'applied' && <Button onClick={rule(false)}>{say(common.undo)}</Button>}
            {outcome !== 'applied' && outcome !== 'apart' && <Button onClick={rule(text)}>{say(words.apply)}</Button>}
            {(outcome === 'ready' || outcome === 'held') && <Button onClick={rule(false)}>{say(words.decline)}</Button>}
          </Inline>
        </div>
      </li>
    );
  };

  const { ready, applied } = proposals;
  const actions = (
    <>
      {applied.count > 0 && (
        <Button onClick={() => change((api, report) => api.undoAll(id, sign(), report))}>
          {say(words.undoAll(applied.count))}
        </Button>
      )}
      {ready.count > 0 && (
        <Button look="primary" onClick={() => change((api, report) => api.applyReady(id, report))}>
          {say(words.applyAll(ready.count))}
        </Button>
      )}
    </>
  );
  return (
    <Section title={say(isCleaning ? words.edits : words.equivalents)} actions={actions}>
      <small>
        {say(isCleaning ? words.editsHelp : words.equivalentsHelp)} {round.plan.filter?.spareSets && say(words.freezes)}
      </small>
      <div className={shared.floating}>
        <JobProgress job={{ ...job, cancel }} label={say(words.changingCorpus)} />
      </div>
      <div className={styles.tabs}>
        {outcomes.map((other) => (
          <button key={other} type="button" aria-pressed={other === outcome} onClick={() => setChosen(other)}>
            {say(OUTCOME_WORDS[other])} <small>{figure(proposals[other].count)}</small>
          </button>
        ))}
      </div>
      <Shown key={outcome} listed={proposals[outcome]}>
        {line}
      </Shown>
    </Section>
  );
}
