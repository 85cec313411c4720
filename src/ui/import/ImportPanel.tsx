import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { importSample, receive, useBatch } from '../../app/importing/batch';
import { chosenFiles, droppedFiles } from '../../app/importing/dropped';
import { warmUp } from '../../app/importing/worker';
import { useJob, type JobControl } from '../../app/jobs';
import { say } from '../../app/locale';
import type { InputFile } from '../../model/input';
import { Button } from '../kit/Button';
import { FileButton } from '../kit/FileButton';
import { JobProgress } from '../kit/JobProgress';
import styles from './import.module.css';
import { words } from './phrases';
import { useFileDrop } from './useFileDrop';

const Report = lazy(async () => ({ default: (await import('./report/Report')).Report }));

/** `compact` is for a library that has episodes to show. */
export function ImportPanel({ compact = false }: { compact?: boolean }): ReactNode {
  const [, navigate] = useLocation();
  const { batch } = useBatch();
  const job = useJob();
  useEffect(() => {
    if (!job.running) warmUp();
  }, [job.running]);

  /** Runs a step of the import, and opens the episode if it gives one. */
  async function run(step: (control: JobControl) => Promise<string | void>): Promise<void> {
    const id = await job.run(step);
    if (id) navigate(`/episode/${id}`);
  }
  const take = (files: InputFile[] | Promise<InputFile[]>) =>
    void run(async (control) => receive(await files, control));
  const { isOver } = useFileDrop((transfer) => take(droppedFiles(transfer)));
  const isPending = batch && !batch.outcomes && batch.survey.files.length > 0;

  return (
    <section aria-label={say(words.import)} className={styles.panel}>
      <div className={styles.zone} data-over={isOver} data-compact={compact || Boolean(batch)}>
        <div>
          <h2>{say(isPending ? words.dropMore : words.drop)}</h2>
          <p>{say(words.hint)}</p>
        </div>
        <div className={styles.buttons}>
          <FileButton look={isPending ? undefined : 'primary'} multiple onFiles={(files) => take(chosenFiles(files))}>
            {say(words.chooseFiles)}
          </FileButton>
          <FolderButton onFiles={(files) => take(chosenFiles(files))} />
          <Button onClick={() => void run(importSample)}>{say(words.sample)}</Button>
        </div>
        <small>{say(words.kinds)}</small>
      </div>
      <JobProgress job={job} label={say(words.working)} />
      <Suspense>{batch && <Report batch={batch} busy={job.running} run={run} />}</Suspense>
    </section>
  );
}

/** Its input exists only while it is open, which leaves the screen one plain file input for scripts and tools. */
function FolderButton({ onFiles }: { onFiles: (files: File[]) => void }): ReactNode {
  function choose(): void {
    const input = Object.assign(document.createElement('input'), { type: 'file', webkitdirectory: true });
    input.onchange = () => onFiles([...(input.files ?? [])]);
    input.click();
  }
  return <Button onClick={choose}>{say(words.chooseFolder)}</Button>;
}
