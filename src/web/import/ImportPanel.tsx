import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { warmUp } from '../../workers/client';
import { Button } from '../kit/Button';
import { FileButton } from '../kit/FileButton';
import { t } from '../kit/locale';
import styles from './import.module.css';
import { ImportProgress } from './ImportProgress';
import { messages } from './messages';
import { runAndOpen } from './navigation';
import { importJob, importSample, isPending, receive, useBatch } from './state/batch';
import { chosenFiles, chosenFolder, droppedFiles } from '../kit/dropped';
import { Unfinished } from './Unfinished';
import { useFileDrop } from '../kit/useFileDrop';

const Report = lazy(async () => ({ default: (await import('./report/Report')).Report }));

/** In milliseconds. An import may end by opening its episode, which loading the next worker would slow down. */
const WARM_UP_DELAY = 200;

interface Props {
  /** Whether there are episodes to show. The drop zone then appears only under dragged files. */
  readonly isTucked: boolean;
  /** Where the buttons go meanwhile. */
  readonly toolbar: HTMLElement | null;
}

export function ImportPanel({ isTucked, toolbar }: Props): ReactNode {
  const report = useBatch((state) => state.report);
  const busy = useStore(importJob, (job) => job.running);
  useEffect(() => {
    if (busy) return;
    const timer = setTimeout(() => warmUp('import', (api) => api.rehearse()), WARM_UP_DELAY);
    return () => clearTimeout(timer);
  }, [busy]);

  const take = (files: File[]) => void runAndOpen(receive(chosenFiles(files)));
  const { isOver } = useFileDrop((transfer) => void runAndOpen(receive(droppedFiles(transfer))));

  const buttons = (
    <div className={styles.buttons}>
      <FileButton look={isTucked ? undefined : 'primary'} multiple onFiles={take}>
        {t(messages.chooseFiles)}
      </FileButton>
      <FolderButton onFiles={(files) => void runAndOpen(receive(chosenFolder(files)))} />
      {!isTucked && <Button onClick={() => void runAndOpen(importSample)}>{t(messages.sample)}</Button>}
    </div>
  );
  return (
    <section aria-label={t(messages.import)} className={styles.panel}>
      <div className={styles.zone} data-over={isOver} data-tucked={isTucked}>
        <div>
          <h2>{t(isPending(report) ? messages.dropMore : messages.drop)}</h2>
          <p>{t(messages.hint)}</p>
        </div>
        {!isTucked && buttons}
        <small>{t(messages.kinds)}</small>
      </div>
      {isTucked && toolbar && createPortal(buttons, toolbar)}
      {!report && !busy && <Unfinished run={runAndOpen} />}
      {!report?.files && <ImportProgress />}
      <Suspense>{report && <Report report={report} busy={busy} run={runAndOpen} />}</Suspense>
    </section>
  );
}

/** Its input exists only while it is open, which leaves the screen one plain file input for scripts and tools. */
function FolderButton({ onFiles }: { onFiles: (files: FileList) => void }): ReactNode {
  function choose(): void {
    const input = Object.assign(document.createElement('input'), { type: 'file', webkitdirectory: true });
    input.onchange = () => input.files && onFiles(input.files);
    input.click();
  }
  return <Button onClick={choose}>{t(messages.chooseFolder)}</Button>;
}
