import { useEffect, useState, type ReactNode } from 'react';
import { inWorker } from '../../../app/importing/worker';
import { useJob } from '../../../app/jobs';
import { say } from '../../../app/locale';
import type { Surveyed } from '../../../importing';
import { fileNameOf } from '../../../importing/names';
import type { Preview } from '../../../importing/preview';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { JobProgress } from '../../kit/JobProgress';
import { words } from './phrases';
import styles from './report.module.css';

interface Props {
  readonly file: Surveyed;
  readonly onChoose: (encoding: string) => void;
  readonly onClose: () => void;
}

export function EncodingDialog({ file, onChoose, onClose }: Props): ReactNode {
  const [previews, setPreviews] = useState<Preview[]>();
  const [chosen, setChosen] = useState(file.encoding);
  const { run, ...job } = useJob();
  useEffect(
    () => void run((control) => inWorker((api) => api.previewsOf(file), control)).then(setPreviews),
    [run, file],
  );

  function use(): void {
    onClose();
    onChoose(chosen);
  }
  const action = (
    <Button look="primary" disabled={chosen === file.encoding} onClick={use}>
      {say(words.useEncoding)}
    </Button>
  );
  return (
    <Dialog title={say(words.encodingOf(fileNameOf(file.path)))} onClose={onClose} actions={action}>
      <JobProgress job={job} label={say(words.reading)} />
      <fieldset className={styles.encodings}>
        <legend>{say(previews?.length === 1 ? words.onlyEncoding : words.whichReads)}</legend>
        {previews?.map(({ encoding, language, lines }) => (
          <label key={encoding}>
            <input type="radio" name="encoding" checked={encoding === chosen} onChange={() => setChosen(encoding)} />
            <b>{encoding.toUpperCase()}</b>
            <span lang={language}>{lines.join(' / ')}</span>
          </label>
        ))}
      </fieldset>
    </Dialog>
  );
}
