import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useStore } from 'zustand';
import { warmUp } from '../../workers/client';
import { Button } from '../kit/Button';
import { FileButton } from '../kit/FileButton';
import { t } from '../kit/locale';
import styles from './import.module.css';
import { ImportProgress } from './ImportProgress';
import { messages } from './messages';
import { importJob, importSample, isPending, receive, runStep, useBatch, type Step } from './state/batch';
import { chosenFiles, droppedFiles } from './state/dropped';
import { Unfinished } from './Unfinished';
import { useFileDrop } from './useFileDrop';

const Report = lazy(async () => ({ default: (await import('./report/Report')).Report }));

/** `compact` is for a library that has episodes to show. */
export function ImportPanel({ compact = false }: { compact?: boolean }): ReactNode {
  const [, navigate] = useLocation();
  const report = useBatch((state) => state.report);
  const busy = useStore(importJob, (job) => job.running);
  useEffect(() => {
    if (!busy) warmUp('import');
  }, [busy]);

  async function run(step: Step): Promise<void> {
    const here = location.hash;
    const address = await runStep(step);
    // Someone who has gone elsewhere meanwhile is left there.
    if (address && location.hash === here) navigate(address);
  }
  const take = (files: File[]) => void run(receive(chosenFiles(files)));
  const { isOver } = useFileDrop((transfer) => void run(receive(droppedFiles(transfer))));

  return (
    <section aria-label={t(messages.import)} className={styles.panel}>
      <div className={styles.zone} data-over={isOver} data-compact={compact || Boolean(report)}>
        <div>
          <h2>{t(isPending(report) ? messages.dropMore : messages.drop)}</h2>
          <p>{t(messages.hint)}</p>
        </div>
        <div className={styles.buttons}>
          <FileButton look={isPending(report) ? undefined : 'primary'} multiple onFiles={take}>
            {t(messages.chooseFiles)}
          </FileButton>
          <FolderButton onFiles={take} />
          <Button onClick={() => void run(importSample)}>{t(messages.sample)}</Button>
        </div>
        <small>{t(messages.kinds)}</small>
      </div>
      {!report && !busy && <Unfinished run={run} />}
      {!report?.files && <ImportProgress />}
      <Suspense>{report && <Report report={report} busy={busy} run={run} />}</Suspense>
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
  return <Button onClick={choose}>{t(messages.chooseFolder)}</Button>;
}
