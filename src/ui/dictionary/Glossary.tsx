import type { ReactNode } from 'react';
import { loadGlossary, setGlossary, useGlossary } from '../../app/dictionary';
import { useJob } from '../../app/jobs';
import { say } from '../../app/locale';
import { notify } from '../../app/notices';
import { tsvLine } from '../../formats/training/lines';
import type { Pair } from '../../model/pair';
import { Button } from '../kit/Button';
import { download } from '../kit/download';
import { FileButton } from '../kit/FileButton';
import { JobProgress } from '../kit/JobProgress';
import styles from './dictionary.module.css';
import { words } from './phrases';

export function Glossary({ languages }: { languages: Pair<string> }): ReactNode {
  const glossary = useGlossary(languages) ?? [];
  const job = useJob();
  async function load([file]: File[]): Promise<void> {
    const added = await job.run((control) => loadGlossary(languages, file, control));
    if (added !== undefined) notify(words.loaded(added));
  }
  function clear(): void {
    setGlossary(languages, []);
    notify(words.cleared, { action: { label: words.undo, run: () => setGlossary(languages, glossary) } });
  }
  const exportAll = () =>
    download(
      `glossary.${languages.join('-')}.tsv`,
      [languages, ...glossary].map((texts) => tsvLine({ texts })).join(''),
    );
  return (
    <>
      <div className={styles.line}>
        <p>{say(words.glossary(glossary.length))}</p>
        {glossary.length > 0 && (
          <>
            <Button look="quiet" onClick={exportAll}>
              {say(words.exportGlossary)}
            </Button>
            <Button look="quiet" onClick={clear}>
              {say(words.clearGlossary)}
            </Button>
          </>
        )}
        <FileButton accept=".tsv,.csv,.txt,.xlsx,.tmx,.jsonl" onFiles={load}>
          {say(words.loadGlossary)}
        </FileButton>
      </div>
      <JobProgress job={job} label={say(words.working)} />
    </>
  );
}
