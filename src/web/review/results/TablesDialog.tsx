import type { ReactNode } from 'react';
import { TABLES, type TableKind } from '../../../review/results/tables';
import type { Round } from '../../../review/round/round';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { download } from '../../kit/download';
import { JobProgress } from '../../kit/JobProgress';
import { t } from '../../kit/locale';
import { messages as common } from '../messages';
import { useReviewJob } from '../useReviewJob';
import { TABLE_WORDS, messages } from './messages';
import styles from './results.module.css';

interface Props {
  readonly round: Round;
  readonly people: readonly string[];
  readonly nameOf: (person: string) => string;
  readonly onClose: () => void;
}

export function TablesDialog({ round, people, nameOf, onClose }: Props): ReactNode {
  const job = useReviewJob();
  async function write(kind: TableKind): Promise<void> {
    const names = new Map([...people, ...round.names.keys()].map((person) => [person, nameOf(person)]));
    const blob = await job.call((api, onProgress) => api.writeTable(round.id, kind, names, onProgress));
    if (blob) download(`${round.name}.${kind}.csv`, blob);
  }
  return (
    <Dialog title={t(messages.exportTables)} onClose={onClose}>
      {TABLES.map((kind) => (
        <div key={kind} className={styles.table}>
          <Button disabled={job.running} onClick={() => write(kind)}>
            {t(TABLE_WORDS[kind].name)}
          </Button>
          <small>{t(TABLE_WORDS[kind].holds)}</small>
        </div>
      ))}
      <JobProgress job={job} label={t(common.writing)} />
    </Dialog>
  );
}
