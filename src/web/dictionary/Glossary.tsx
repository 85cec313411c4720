import { useState, type ReactNode } from 'react';
import { tsvLine } from '../../formats/training/lines';
import type { InputFile } from '../../model/input';
import type { Pair } from '../../model/pair';
import { importGlossary } from '../corpus/state/tables';
import { SheetsDialog } from '../corpus/tables/SheetsDialog';
import { Button } from '../kit/Button';
import { download } from '../kit/download';
import { FileButton } from '../kit/FileButton';
import { t } from '../kit/locale';
import { notify } from '../kit/notices';
import styles from './dictionary.module.css';
import { messages } from './messages';
import { setGlossary } from './state';

export function Glossary({
  languages,
  glossary,
}: {
  languages: Pair<string>;
  glossary: readonly Pair<string>[];
}): ReactNode {
  const [files, setFiles] = useState<InputFile[]>();
  function finish(added: number): void {
    setFiles(undefined);
    notify(messages.loaded(added));
  }
  function clear(): void {
    setGlossary(languages, []);
    notify(messages.cleared, { action: { label: messages.undo, run: () => setGlossary(languages, glossary) } });
  }
  const exportAll = () =>
    download(
      `glossary.${languages.join('-')}.tsv`,
      [languages, ...glossary].map((texts) => tsvLine({ texts })).join(''),
    );
  return (
    <>
      <div className={styles.line}>
        <p>{t(messages.glossary(glossary.length))}</p>
        {glossary.length > 0 && (
          <>
            <Button look="quiet" onClick={exportAll}>
              {t(messages.exportGlossary)}
            </Button>
            <Button look="quiet" onClick={clear}>
              {t(messages.clearGlossary)}
            </Button>
          </>
        )}
        <FileButton
          accept=".tsv,.csv,.txt,.xlsx,.tmx,.jsonl"
          onFiles={([file]) => setFiles([{ path: file.name, blob: file }])}
        >
          {t(messages.loadGlossary)}
        </FileButton>
      </div>
      {files && (
        <SheetsDialog
          title={t(messages.loadGlossary)}
          read={importGlossary(files, languages)}
          hasFixedLanguages
          onDone={finish}
          onClose={() => setFiles(undefined)}
        />
      )}
    </>
  );
}
