import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Refusal } from '../../../formats/containers';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { JobProgress } from '../../kit/JobProgress';
import { useJob } from '../../kit/jobs';
import { t } from '../../kit/locale';
import { messages as kit } from '../../kit/messages';
import { Notice } from '../../kit/Notice';
import { Paged } from '../../kit/Paged';
import type { TablesPreview, ReadTables, SheetChoices } from '../state/tables';
import { messages } from './messages';
import { isUsable, SheetCard } from './SheetCard';

interface Preview extends TablesPreview {
  readonly accept: (choices: SheetChoices) => void;
}

interface Props<Result> {
  readonly title: string;
  /** Run once, when the dialog opens. */
  readonly read: ReadTables<Result>;
  readonly hasFixedLanguages?: boolean;
  readonly onDone: (result: Result) => void;
  readonly onClose: () => void;
}

export const Refusals = ({ refused }: { refused: readonly Refusal[] }): ReactNode => (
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

/** Reads some tables, shows what was found in them, and takes what the user accepts. */
export function SheetsDialog<Result>({ title, read, hasFixedLanguages, onDone, onClose }: Props<Result>): ReactNode {
  const job = useJob();
  const [preview, setPreview] = useState<Preview>();
  const [choices, setChoices] = useState<SheetChoices>([]);
  const [isAccepted, setAccepted] = useState(false);

  const start = useEffectEvent(async () => {
    const ask = (opened: TablesPreview): Promise<SheetChoices> =>
      new Promise((accept) => {
        setPreview({ ...opened, accept });
        setChoices(opened.sheets.map(({ layout, hidden }) => (hidden ? undefined : layout)));
      });
    const result = await job.run((control) => read(ask, control));
    if (result !== undefined) onDone(result);
  });
  useEffect(() => void start(), []);

  const isAsking = preview && !isAccepted && job.running;
  const hasSheets = isAsking && preview.sheets.length > 0;
  const actions = (
    <>
      <Button onClick={onClose}>{t(hasSheets ? kit.cancel : messages.done)}</Button>
      {hasSheets && (
        <Button
          look="primary"
          disabled={!choices.some(Boolean) || choices.some((layout) => layout && !isUsable(layout))}
          onClick={() => {
            setAccepted(true);
            preview.accept(choices);
          }}
        >
          {t(messages.import)}
        </Button>
      )}
    </>
  );

  return (
    <Dialog wide title={title} onClose={onClose} actions={(isAsking || !job.running) && actions}>
      {isAsking ? (
        <>
          <Refusals refused={preview.refused} />
          <Paged items={preview.sheets}>
            {(sheets) =>
              sheets.map((sheet, at) => (
                <SheetCard
                  key={at}
                  sheet={sheet}
                  layout={choices[at]}
                  hasFixedLanguages={hasFixedLanguages}
                  onChange={(layout) => setChoices(choices.with(at, layout))}
                />
              ))
            }
          </Paged>
        </>
      ) : (
        <JobProgress job={{ ...job, cancel: onClose }} label={t(isAccepted ? messages.importing : messages.reading)} />
      )}
    </Dialog>
  );
}
