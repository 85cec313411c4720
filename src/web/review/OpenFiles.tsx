import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Message } from '../../base/message';
import type { InputFile } from '../../model/input';
import { chosenFiles, droppedFiles } from '../kit/dropped';
import { useFileDrop } from '../kit/useFileDrop';
import { FileButton } from '../kit/FileButton';
import type { Job } from '../kit/jobs';
import { t } from '../kit/locale';
import { openReviewFiles } from './state/open-files';

/** Also takes the files that are dropped on the page. */
export function OpenFiles({ label, job, onOpened }: { label: Message; job: Job; onOpened?: () => void }): ReactNode {
  const [, navigate] = useLocation();
  async function open(files: InputFile[]): Promise<void> {
    const round = await job.run((control) => openReviewFiles(files, control));
    if (round) navigate(`/${round}`);
    onOpened?.();
  }
  useFileDrop((transfer) => job.running || droppedFiles(transfer).then(open));
  return (
    <FileButton multiple accept=".json" disabled={job.running} onFiles={(files) => open(chosenFiles(files))}>
      {t(label)}
    </FileButton>
  );
}
