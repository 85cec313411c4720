import { useState, type ReactNode } from 'react';
import type { Round } from '../../../review/round/round';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { download } from '../../kit/download';
import { JobProgress } from '../../kit/JobProgress';
import { Field, Inline } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { messages as common } from '../messages';
import { useReviewJob } from '../useReviewJob';
import { messages } from './messages';

const MOST_SHARES = 100;

export function SendDialog({ round, onClose }: { round: Round; onClose: () => void }): ReactNode {
  const job = useReviewJob();
  const [typed, setTyped] = useState('');
  const [count, setCount] = useState<number>();
  const of = Math.min(Math.max(Math.floor(Number(typed)), 1), MOST_SHARES);

  async function write(index: number): Promise<void> {
    if (job.running) return;
    const written = await job.call((api, onProgress) => api.writeRoundFile(round.id, { index, of }, onProgress));
    setCount(written?.count);
    if (written?.count) download(`${round.name}${of > 1 ? `.${index + 1}-of-${of}` : ''}.round.json`, written.blob);
  }

  return (
    <Dialog title={t(messages.send)} onClose={onClose}>
      <p>
        {t(messages.sendHelp)} {round.workflow === 'cleaning' && t(messages.sendAgain)}
      </p>
      <div>
        <Field label={t(messages.shares)}>
          <input
            type="number"
            min={1}
            max={MOST_SHARES}
            placeholder={t(messages.oneFile)}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
        <small>{t(messages.sharesHelp)}</small>
      </div>
      <Inline>
        {Array.from({ length: of }, (_, index) => (
          <Button key={index} look={of > 1 ? undefined : 'primary'} data-autofocus onClick={() => write(index)}>
            {t(of > 1 ? messages.share(index + 1) : messages.exportRound)}
          </Button>
        ))}
      </Inline>
      <JobProgress job={job} label={t(common.writing)} />
      <p role="status">{count !== undefined && t(count ? messages.tasksWritten(count) : messages.nothingOpen)}</p>
    </Dialog>
  );
}
