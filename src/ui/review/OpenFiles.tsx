import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { chosenFiles, droppedFiles } from '../../app/importing/dropped';
import type { Job } from '../../app/jobs';
import { say } from '../../app/locale';
import { openReviewFiles } from '../../app/review/open-files';
import type { InputFile } from '../../model/input';
import type { Phrase } from '../../model/phrase';
import { useFileDrop } from '../import/useFileDrop';
import { FileButton } from '../kit/FileButton';

/** Also takes the files that are dropped on the page. */
export function OpenFiles({ label, job, onOpened }: { label: Phrase; job: Job; onOpened?: () => void }): ReactNode {
  const [, navigate] = useLocation();
  async function open(files: InputFile[]): Promise<void> {
    const round = await job.run((control) => openReviewFiles(files, control));
    if (round) navigate(`/${round}`);
    onOpened?.();
  }
  useFileDrop((transfer) => job.running || droppedFiles(transfer).then(open));
  return (
    <FileButton multiple accept=".json" disabled={job.running} onFiles={(files) => open(chosenFiles(files))}>
      {say(label)}
    </FileButton>
  );
}
