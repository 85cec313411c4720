import { useEffect, useState, type ReactNode } from 'react';
import { fileNameOf } from '../../../importing/names';
import type { Preview } from '../../../importing/preview';
import type { FileView } from '../../../services/importing/report';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { JobProgress } from '../../kit/JobProgress';
import { useJob } from '../../kit/jobs';
import { t } from '../../kit/locale';
import { previewEncodings } from '../state/revisions';
import { messages } from './messages';
import styles from './report.module.css';

interface Props {
  readonly file: FileView;
  readonly onChoose: (encoding: string) => void;
  readonly onClose: () => void;
}

export function EncodingDialog({ file, onChoose, onClose }: Props): ReactNode {
  const [previews, setPreviews] = useState<Preview[]>();
  const [chosen, setChosen] = useState(file.encoding);
  const { run, ...job } = useJob();
  useEffect(() => void run(() => previewEncodings(file.id)).then(setPreviews), [run, file.id]);

  function use(): void {
    onClose();
    onChoose(chosen);
  }
  const action = (
    <Button look="primary" disabled={chosen === file.encoding} onClick={use}>
      {t(messages.useEncoding)}
    </Button>
  );
  return (
    <Dialog title={t(messages.encodingOf(fileNameOf(file.path)))} onClose={onClose} actions={action}>
      <JobProgress job={job} label={t(messages.reading)} />
      <fieldset className={styles.encodings}>
        <legend>{t(previews?.length === 1 ? messages.onlyEncoding : messages.whichReads)}</legend>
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
