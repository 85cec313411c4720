import { useState, type ReactNode } from 'react';
import type { Side } from '../../model/pair';
import type { ReplacementTrial } from '../../services/editing/replace';
import { mayEdit, useSession } from '../session';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { FileButton } from '../kit/FileButton';
import { JobProgress } from '../kit/JobProgress';
import { callWorker, useJob } from '../kit/jobs';
import { languageName } from '../kit/language-name';
import { Inline } from '../kit/Layout';
import { t } from '../kit/locale';
import { Notice } from '../kit/Notice';
import { messages } from './messages';
import { chosenFiles } from '../kit/dropped';

export function ReplaceFileDialog({ side, onClose }: { side: Side; onClose: () => void }): ReactNode {
  const episode = useSession((session) => session.episode);
  const [trial, setTrial] = useState<ReplacementTrial>();
  const job = useJob();
  if (!episode) return null;
  const { id, languages, sources } = episode;

  async function choose(files: File[]): Promise<void> {
    setTrial(undefined);
    setTrial(
      await job.run((control) =>
        callWorker(
          'import',
          (api, onProgress) => api.tryReplacement(id, side, chosenFiles(files), onProgress),
          control,
        ),
      ),
    );
  }

  function replace({ file }: ReplacementTrial): void {
    if (!mayEdit()) return;
    setTrial(undefined);
    void job.run(async (control) => {
      await callWorker('import', (api) => api.replaceFile(id, side, file), control);
      onClose();
    });
  }

  const action = (
    <Button look="primary" disabled={!trial} onClick={() => trial && replace(trial)}>
      {t(messages.replace)}
    </Button>
  );
  return (
    <Dialog title={t(messages.replaceTitle(languageName(languages[side])))} onClose={onClose} actions={action}>
      <p>{t(messages.replaceHint((sources[side] ?? sources[0]).name))}</p>
      <Inline>
        <FileButton onFiles={(files) => void choose(files)}>{t(messages.chooseFile)}</FileButton>
        {trial?.file.path}
      </Inline>
      <JobProgress job={job} label={t(messages.working)} />
      {trial && (
        <Notice tone={trial.kept < trial.worked ? 'warning' : undefined}>
          {t(messages.wouldKeep(trial.kept, trial.worked))}
        </Notice>
      )}
    </Dialog>
  );
}
