import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { chosenFiles } from '../../app/importing/dropped';
import { inWorker } from '../../app/importing/worker';
import { useJob } from '../../app/jobs';
import { languageName } from '../../app/language-name';
import { say } from '../../app/locale';
import { whenSaved } from '../../app/saving';
import { useSession } from '../../app/session';
import type { Surveyed } from '../../importing';
import type { Side } from '../../model/pair';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { FileButton } from '../kit/FileButton';
import { JobProgress } from '../kit/JobProgress';
import { Inline } from '../kit/Layout';
import { Notice } from '../kit/Notice';
import { words } from './phrases';

interface Trial {
  readonly file: Surveyed;
  readonly decisions: number;
  readonly kept: number;
}

export function ReplaceFileDialog({ side, onClose }: { side: Side; onClose: () => void }): ReactNode {
  const episode = useSession((session) => session.episode);
  const [, navigate] = useLocation();
  const [trial, setTrial] = useState<Trial>();
  const job = useJob();
  if (!episode) return null;
  const { id, languages, sources } = episode;

  async function choose(files: File[]): Promise<void> {
    setTrial(undefined);
    await whenSaved();
    setTrial(
      await job.run((control) =>
        inWorker((api, report) => api.tryReplacement(id, side, chosenFiles(files), report), control),
      ),
    );
  }

  function replace({ file }: Trial): void {
    // The editor closes as soon as its episode goes, and this dialog with it: the job must not depend on either.
    setTrial(undefined);
    void job.run(async () => {
      const next = await inWorker((api) => api.replace(id, side, file));
      onClose();
      navigate(`/episode/${next}`, { replace: true });
    });
  }

  const action = (
    <Button look="primary" disabled={!trial} onClick={() => trial && replace(trial)}>
      {say(words.replace)}
    </Button>
  );
  return (
    <Dialog title={say(words.replaceTitle(languageName(languages[side])))} onClose={onClose} actions={action}>
      <p>{say(words.replaceHint((sources[side] ?? sources[0]).name))}</p>
      <Inline>
        <FileButton onFiles={(files) => void choose(files)}>{say(words.chooseFile)}</FileButton>
        {trial?.file.path}
      </Inline>
      <JobProgress job={job} label={say(words.working)} />
      {trial && (
        <Notice tone={trial.kept < trial.decisions ? 'warning' : undefined}>
          {say(words.wouldKeep(trial.kept, trial.decisions))}
        </Notice>
      )}
    </Dialog>
  );
}
