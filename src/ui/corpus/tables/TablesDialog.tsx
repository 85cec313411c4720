import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { importTables, type ColumnChoices, type Imported, type Opened } from '../../../app/corpus/tables';
import { useJob } from '../../../app/jobs';
import { say } from '../../../app/locale';
import type { Refusal } from '../../../formats/containers';
import type { InputFile } from '../../../model/input';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { JobProgress } from '../../kit/JobProgress';
import { Notice } from '../../kit/Notice';
import { Paged } from '../../kit/Paged';
import { words as kit } from '../../kit/phrases';
import { words as screen } from '../phrases';
import { words } from './phrases';
import { SheetCard } from './SheetCard';

interface Preview extends Opened {
  readonly accept: (choices: ColumnChoices) => void;
}

const Refusals = ({ refused }: { refused: readonly Refusal[] }): ReactNode => (
  <Paged items={refused}>
    {(some) =>
      some.map(({ path, cause }) => (
        <Notice key={path} tone="warning">
          <b>{path}</b>: {say(cause)}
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
      <Button onClick={onClose}>{say(isAsking && preview.sheets.length ? kit.cancel : words.done)}</Button>
      {isAsking && preview.sheets.length > 0 && (
        <Button
          look="primary"
          disabled={!isSound}
          onClick={() => {
            setAccepted(true);
            preview.accept(choices);
          }}
        >
          {say(words.import)}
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
          {say(words.openFirst)}
        </Button>
      )}
    </>
  );

  return (
    <Dialog wide title={say(screen.importPairs)} onClose={onClose} actions={(isAsking || !job.running) && actions}>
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
        <JobProgress job={{ ...job, cancel: onClose }} label={say(isAccepted ? words.importing : words.reading)} />
      )}
      {imported && (
        <>
          <Notice>
            {say(words.imported(imported.rows, imported.added.length))}{' '}
            {imported.known > 0 && say(words.known(imported.known))}
          </Notice>
          <Refusals refused={imported.refused} />
        </>
      )}
    </Dialog>
  );
}
