import { useMemo, useState, type ReactNode } from 'react';
import { bySide, type Pair } from '../../../model/pair';
import { Rewritten } from '../PairList';
import { PairTable } from '../../export/PairTable';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { JobProgress } from '../../kit/JobProgress';
import { useJob } from '../../kit/jobs';
import { t } from '../../kit/locale';
import { Paged } from '../../kit/Paged';
import styles from './bulk.module.css';
import { ACTION_NAMES, messages } from './messages';
import { ReplaceFields } from './ReplaceFields';
import { applyPlan, usePreview, type Action, type ListedPair, type Outcome, type Plan } from './state/bulk';

interface Props {
  readonly is: keyof typeof ACTION_NAMES;
  readonly pairs: readonly ListedPair[];
  readonly languages: Pair<string>;
  /** The text to replace, to begin with. */
  readonly find?: string;
  readonly onClose: (isDone: boolean) => void;
}

const Preview = ({ plan, outcome }: { plan: Plan; outcome: Outcome }): ReactNode => (
  <>
    <p role="status">
      <strong>{t(messages.wouldChange(outcome.pairs, outcome.episodes))}</strong>{' '}
      {outcome.pairs < plan.pairs.length && t(messages.spared(plan.pairs.length - outcome.pairs))}
    </p>
    {outcome.pairs > 0 && (
      <Paged items={outcome.examples}>
        {(some) => (
          <PairTable
            label={t(messages.preview)}
            languages={plan.languages}
            places={t(messages.occurs)}
            rows={some.map(({ texts, after, count }) => ({
              texts: bySide((side) => <Rewritten before={texts[side]} after={after[side]} />),
              place: t(messages.times(count)),
            }))}
          />
        )}
      </Paged>
    )}
  </>
);

/** Shows what an action would change, and only then offers it. */
export function BulkDialog({ is, pairs, languages, find = '', onClose }: Props): ReactNode {
  const [action, setAction] = useState<Action>(
    is === 'replace' ? { is, search: { find, languages }, put: find } : { is },
  );
  const [listed] = useState({ pairs, languages });
  const plan = useMemo(() => ({ ...listed, action }), [listed, action]);
  const { job: previewing, outcome } = usePreview(plan);
  const applying = useJob();
  async function apply(): Promise<void> {
    if (await applying.run((control) => applyPlan(plan, control))) onClose(true);
  }

  const actions = (
    <Button look="primary" disabled={!outcome?.pairs || applying.running} onClick={apply}>
      {t(ACTION_NAMES[is])}
    </Button>
  );
  return (
    <Dialog wide title={t(ACTION_NAMES[is])} onClose={() => onClose(false)} actions={actions}>
      {action.is === 'replace' && (
        <ReplaceFields
          languages={languages}
          search={action.search}
          onSearch={(search) => setAction({ ...action, search })}
          put={{ value: action.put, onChange: ({ target }) => setAction({ ...action, put: target.value }) }}
        />
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex */}
      <section aria-label={t(messages.preview)} tabIndex={0} className={styles.preview}>
        <JobProgress job={previewing} label={t(messages.previewing)} />
        <JobProgress job={applying} label={t(messages.applying)} />
        {outcome && <Preview plan={plan} outcome={outcome} />}
      </section>
    </Dialog>
  );
}
