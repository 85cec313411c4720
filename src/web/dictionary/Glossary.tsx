import type { ReactNode } from 'react';
import { tsvLine } from '../../formats/training/lines';
import type { Pair } from '../../model/pair';
import { Button } from '../kit/Button';
import { download } from '../kit/download';
import { FileButton } from '../kit/FileButton';
import { JobProgress } from '../kit/JobProgress';
import { useJob } from '../kit/jobs';
import { t } from '../kit/locale';
import { notify } from '../kit/notices';
import styles from './dictionary.module.css';
import { messages } from './messages';
import { loadGlossary, setGlossary, useGlossary } from './state';

export function Glossary({ languages }: { languages: Pair<string> }): ReactNode {
  const glossary = useGlossary(languages) ?? [];
  const job = useJob(messages.loadGlossary);
  async function load([file]: File[]): Promise<void> {
    const added = await job.run((control) => loadGlossary(languages, file, control));
    if (added !== undefined) notify(messages.loaded(added));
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
        <FileButton accept=".tsv,.csv,.txt,.xlsx,.tmx,.jsonl" onFiles={load}>
          {t(messages.loadGlossary)}
        </FileButton>
      </div>
      <JobProgress job={job} label={t(messages.working)} />
    </>
  );
}
