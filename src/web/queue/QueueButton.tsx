import type { ReactNode } from 'react';
import type { Message } from '../../base/message';
import { Button, type ButtonProps } from '../kit/Button';
import { JobProgress } from '../kit/JobProgress';
import { useJob, type JobControl } from '../kit/jobs';
import { t } from '../kit/locale';
import type { Listing } from '../listings/state/listings';
import { messages } from './messages';
import { createQueue, type QueueSource } from './state/start';

interface Props extends Pick<ButtonProps, 'look'> {
  readonly label?: Message;
  readonly title: Message;
  readonly source: (control: JobControl) => QueueSource | Promise<QueueSource>;
}

/** Makes a queue and goes to it. */
export function QueueButton({ label = messages.pairs, title, source, look }: Props): ReactNode {
  const job = useJob();
  async function start(): Promise<void> {
    const key = await job.run(async (control) => createQueue(title, await source(control), control));
    if (key) location.assign(`#/queue/${key}`);
  }
  return (
    <>
      {!job.running && (
        <Button look={look} onClick={start}>
          {t(label)}
        </Button>
      )}
      <JobProgress job={job} label={t(messages.finding)} />
    </>
  );
}

/** Nothing, if these episodes have no doubts. */
export function DoubtsButton({ listings, look }: { listings: readonly Listing[] } & Pick<Props, 'look'>): ReactNode {
  const ids = listings.filter(({ rows }) => rows.doubtful > 0).map(({ id }) => id);
  return (
    ids.length > 0 && (
      <QueueButton look={look} label={messages.doubts} title={messages.doubtsOf(ids.length)} source={() => ({ ids })} />
    )
  );
}
