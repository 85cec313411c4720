import { useEffect, useState, type ReactNode } from 'react';
import { CONFIDENT } from '../../model/row';
import { STRICTEST } from '../../model/threshold';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { JobProgress } from '../kit/JobProgress';
import { useJob } from '../kit/jobs';
import { Field } from '../kit/Layout';
import { t } from '../kit/locale';
import { messages as common } from '../kit/messages';
import { useListings } from '../listings/state/listings';
import { messages } from './messages';
import { moveThreshold, thresholdIn } from './state/threshold';

const CHOICES = [0.6, 0.7, 0.8, CONFIDENT, 0.95, 0.98, STRICTEST];

interface Props {
  readonly subject: string;
  readonly ids: readonly string[];
  readonly onClose: () => void;
}

export function ThresholdDialog({ subject, ids, onClose }: Props): ReactNode {
  const job = useJob(messages.applying);
  const all = (useListings() ?? []).filter(({ damaged }) => !damaged).map(({ id }) => id);
  const [threshold, setThreshold] = useState<number>();
  const [isForAll, setForAll] = useState(false);
  const [first] = ids;
  useEffect(() => void thresholdIn(first).then((stored) => setThreshold((chosen) => chosen ?? stored)), [first]);

  const save = async (): Promise<void> => {
    if (await job.run((control) => moveThreshold(isForAll ? all : ids, threshold!, control))) onClose();
  };
  const label = (choice: number): string => {
    const percent = `${Math.round(100 * choice)}%`;
    return choice === CONFIDENT ? t(messages.usual(percent)) : percent;
  };
  return (
    <Dialog
      title={t(messages.title(subject))}
      onClose={onClose}
      actions={
        <Button look="primary" disabled={job.running || threshold === undefined} onClick={save}>
          {t(common.save)}
        </Button>
      }
    >
      <p>{t(messages.about)}</p>
      <Field label={t(messages.below)}>
        <select
          data-autofocus
          value={threshold ?? CONFIDENT}
          onChange={({ target }) => setThreshold(Number(target.value))}
        >
          {CHOICES.map((choice) => (
            <option key={choice} value={choice}>
              {label(choice)}
            </option>
          ))}
        </select>
      </Field>
      {all.length > ids.length && (
        <label>
          <input type="checkbox" checked={isForAll} onChange={({ target }) => setForAll(target.checked)} />{' '}
          {t(messages.everyEpisode)}
        </label>
      )}
      <JobProgress job={job} label={t(messages.applying)} />
    </Dialog>
  );
}
