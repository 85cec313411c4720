import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Refusal } from '../../../formats/containers';
import type { InputFile } from '../../../model/input';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { JobProgress } from '../../kit/JobProgress';
import { useJob } from '../../kit/jobs';
import { t } from '../../kit/locale';
import { messages as kit } from '../../kit/messages';
import { Notice } from '../../kit/Notice';
import { Paged } from '../../kit/Paged';
import { messages as screen } from '../messages';
import { importTables, type ColumnChoices, type Imported, type Opened } from '../state/tables';
import { messages } from './messages';
import { SheetCard } from './SheetCard';

interface Preview extends Opened {
  readonly accept: (choices: ColumnChoices) => void;
}

const Refusals = ({ refused }: { refused: readonly Refusal[] }): ReactNode => (
  <Paged items={refused}>
    {(some) =>
      some.map(({ path, cause }) => (
        <Notice key={path} tone="warning">
          <b>{path}</b>: {t(cause)}
        </Notice>
      ))
    }
  </Paged>
);

/** Reads the files, shows what was found in them, and stores what the user accepts. */
export function TablesDialog({ files, onClose }: { files: readonly InputFile[]; onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const job = useJob();
  const [preview, setPreview] = useState<Preview>();
  const [choices, setChoices] = useState<ColumnChoices>([]);
  const [isAccepted, setAccepted] = useState(false);
  const [imported, setImported] = useState<Imported>();

  const { run } = job;
  useEffect(() => {
    const ask = (opened: Opened): Promise<ColumnChoices> =>
      new Promise((accept) => {
        setPreview({ ...opened, accept });
        setChoices(opened.sheets.map(({ columns }) => columns));
      });
    void run((control) => importTables(files, ask, control)).then(setImported);
  }, [files, run]);

  const isAsking = preview && !isAccepted && job.running;
  const isSound = choices.some(Boolean) && choices.every((columns) => !columns || columns[0] !== columns[1]);
  const first = imported?.added[0];
  const actions = (
    <>
      <Button onClick={onClose}>{t(isAsking && preview.sheets.length ? kit.cancel : messages.done)}</Button>
      {isAsking && preview.sheets.length > 0 && (
        <Button
          look="primary"
          disabled={!isSound}
          onClick={() => {
            setAccepted(true);
            preview.accept(choices);
          }}
        >
          {t(messages.import)}
        </Button>
      )}
      {first && (
        <Button
          look="primary"
          onClick={() => {
            onClose();
            navigate(`~/episode/${first}`);
          }}
        >
          {t(messages.openFirst)}
        </Button>
      )}
    </>
  );

  return (
    <Dialog wide title={t(screen.importPairs)} onClose={onClose} actions={(isAsking || !job.running) && actions}>
      {isAsking ? (
        <>
          <Refusals refused={preview.refused} />
          <Paged items={preview.sheets}>
            {(sheets) =>
              sheets.map((sheet, at) => (
                <SheetCard
                  key={at}
                  sheet={sheet}
                  columns={choices[at]}
                  onChange={(columns) => setChoices(choices.with(at, columns))}
                />
              ))
            }
          </Paged>
        </>
      ) : (
        <JobProgress job={{ ...job, cancel: onClose }} label={t(isAccepted ? messages.importing : messages.reading)} />
      )}
      {imported && (
        <>
          <Notice>
            {t(messages.imported(imported.rows, imported.added.length))}{' '}
            {imported.known > 0 && t(messages.known(imported.known))}
          </Notice>
          <Refusals refused={imported.refused} />
        </>
      )}
    </Dialog>
  );
}
