import { useState, type ReactNode } from 'react';
import { say } from '../../../app/locale';
import type { Round } from '../../../review/round/round';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { download } from '../../kit/download';
import { JobProgress } from '../../kit/JobProgress';
import { Field, Inline } from '../../kit/Layout';
import { words as common } from '../phrases';
import { useReviewJob } from '../useReviewJob';
import { words } from './phrases';

const MOST_SHARES = 100;

export function SendDialog({ round, onClose }: { round: Round; onClose: () => void }): ReactNode {
  const job = useReviewJob();
  const [typed, setTyped] = useState('');
  const [count, setCount] = useState<number>();
  const of = Math.min(Math.max(Math.floor(Number(typed)), 1), MOST_SHARES);

  async function write(index: number): Promise<void> {
    if (job.running) return;
    const written = await job.call((api, report) => api.writeRoundFile(round.id, { index, of }, report));
    setCount(written?.count);
    if (written?.count) download(`${round.name}${of > 1 ? `.${index + 1}-of-${of}` : ''}.round.json`, written.blob);
  }

  return (
    <Dialog title={say(words.send)} onClose={onClose}>
      <p>
        {say(words.sendHelp)} {round.workflow === 'cleaning' && say(words.sendAgain)}
      </p>
      <div>
        <Field label={say(words.shares)}>
          <input
            type="number"
            min={1}
            max={MOST_SHARES}
            placeholder={say(words.oneFile)}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
        <small>{say(words.sharesHelp)}</small>
      </div>
      <Inline>
        {Array.from({ length: of }, (_, index) => (
          <Button key={index} look={of > 1 ? undefined : 'primary'} data-autofocus onClick={() => write(index)}>
            {say(of > 1 ? words.share(index + 1) : words.exportRound)}
          </Button>
        ))}
      </Inline>
      <JobProgress job={job} label={say(common.writing)} />
      <p role="status">{count !== undefined && say(count ? words.tasksWritten(count) : words.nothingOpen)}</p>
    </Dialog>
  );
}
