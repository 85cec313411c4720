import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Job } from '../../app/jobs';
import { say } from '../../app/locale';
import { openReviewFiles } from '../../app/review/open-files';
import type { Phrase } from '../../model/phrase';
import { FileButton } from '../kit/FileButton';

export function OpenFiles({ label, job, onOpened }: { label: Phrase; job: Job; onOpened?: () => void }): ReactNode {
  const [, navigate] = useLocation();
  async function open(files: File[]): Promise<void> {
    const inputs = files.map((blob) => ({ path: blob.name, blob }));
    const round = await job.run((control) => openReviewFiles(inputs, control));
    if (round) navigate(`/${round}`);
    onOpened?.();
  }
  return (
    <FileButton multiple accept=".json" disabled={job.running} onFiles={open}>
      {say(label)}
    </FileButton>
  );
}
