import { useState, type ReactNode } from 'react';
import { formatCount } from '../../../base/message';
import { PROPOSAL_STATUSES, type Proposal, type ProposalStatus } from '../../../review/results/proposals';
import type { Results } from '../../../review/results/tally';
import type { LedRound } from '../../../review/round/round';
import type { Applied } from '../../../services/review/rulings';
import { Button } from '../../kit/Button';
import { JobProgress } from '../../kit/JobProgress';
import { Inline, Section } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { notify } from '../../kit/notices';
import { sign } from '../../people/state/annotator';
import { Differing, LossNote } from '../Differences';
import { messages as common } from '../messages';
import shared from '../review.module.css';
import { useReviewJob, type ReviewCall } from '../useReviewJob';
import { messages, OUTCOME_WORDS } from './messages';
import { PairLink } from './PairLink';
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
  const [chosen, setChosen] = useState<ProposalStatus>();
  const outcomes = PROPOSAL_STATUSES.filter((outcome) => proposals[outcome].count);
  const outcome = outcomes.find((other) => other === chosen) ?? outcomes.at(0);
  if (!outcome) return null;
  const { id, languages } = round;
  const isCleaning = round.workflow === 'cleaning';

  async function change(work: ReviewCall<Applied | void>): Promise<void> {
    if (job.running) return;
    const applied = await job.call(work);
    if (applied?.count) notify(messages.appliedCount(applied.count));
    if (applied?.spared) notify(messages.spared(applied.spared));
    if (applied?.changed) notify(messages.changedCount(applied.changed), { tone: 'warning' });
    if (applied?.unfit) notify(messages.unfitCount(applied.unfit), { tone: 'warning' });
    onChange();
  }
  const cancel = (): void => {
    job.cancel();
    onChange();
  };

  const line = ({ item, bookmark, source, original, text, authors, votes, losses }: Proposal): ReactNode => {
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
            {[authors.map(nameOf).join(', '), votes && t(messages.foundBetter(...votes))].filter(Boolean).join(' · ')}
          </small>
          <PairLink bookmark={bookmark} />
          <Inline>
            {outcome === 'applied' && <Button onClick={rule(false)}>{t(common.undo)}</Button>}
            {outcome !== 'applied' && outcome !== 'apart' && <Button onClick={rule(text)}>{t(messages.apply)}</Button>}
            {(outcome === 'ready' || outcome === 'held') && (
              <Button onClick={rule(false)}>{t(messages.decline)}</Button>
            )}
          </Inline>
        </div>
      </li>
    );
  };

  const { ready, applied } = proposals;
  const actions = (
    <>
      {applied.count > 0 && (
        <Button onClick={() => change((api, onProgress) => api.undoAll(id, sign(), onProgress))}>
          {t(messages.undoAll(applied.count))}
        </Button>
      )}
      {ready.count > 0 && (
        <Button look="primary" onClick={() => change((api, onProgress) => api.applyReady(id, onProgress))}>
          {t(messages.applyAll(ready.count))}
        </Button>
      )}
    </>
  );
  return (
    <Section title={t(isCleaning ? messages.edits : messages.equivalents)} actions={actions}>
      <small>
        {t(isCleaning ? messages.editsHelp : messages.equivalentsHelp)} {t(messages.buildDecides)}{' '}
        {round.plan.filter?.spareSets && t(messages.freezes)}
      </small>
      <div className={shared.floating}>
        <JobProgress job={{ ...job, cancel }} label={t(messages.changingCorpus)} />
      </div>
      <div className={styles.tabs}>
        {outcomes.map((other) => (
          <button key={other} type="button" aria-pressed={other === outcome} onClick={() => setChosen(other)}>
            {t(OUTCOME_WORDS[other])} <small>{formatCount(proposals[other].count)}</small>
          </button>
        ))}
      </div>
      <Shown key={outcome} listed={proposals[outcome]}>
        {line}
      </Shown>
    </Section>
  );
}
