import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { buildArchive, buildJob } from '../../../app/corpus/building';
import type { CorpusSettings } from '../../../app/corpus/settings';
import type { Survey } from '../../../app/corpus/survey';
import { bySeries, type Listing } from '../../../app/library';
import { say } from '../../../app/locale';
import { notify } from '../../../app/notices';
import { cautionsOf } from '../../../corpus/phrases';
import type { Pair } from '../../../model/pair';
import { Button } from '../../kit/Button';
import { downloadFile } from '../../kit/download';
import { JobProgress } from '../../kit/JobProgress';
import { Notice } from '../../kit/Notice';
import styles from '../corpus.module.css';
import { Totals } from '../Totals';
import { FilesForm } from './FilesForm';
import { words } from './phrases';
import { SetsForm } from './SetsForm';

interface Props {
  readonly languages: Pair<string>;
  readonly listings: readonly Listing[];
  readonly survey: Survey;
  readonly chosen: CorpusSettings;
}

function BuildButton({ languages, survey, chosen }: Omit<Props, 'listings'>): ReactNode {
  const job = useStore(buildJob);
  async function build(): Promise<void> {
    const built = await buildArchive(languages, chosen.settings);
    if (!built) return;
    survey.adopt(built.outcome);
    downloadFile(built.archive);
    notify(words.built(built.archive.name));
  }
  return (
    <div className={styles.go}>
      <Button look="primary" disabled={job.running} onClick={build}>
        {say(words.build)}
      </Button>
      {job.running || job.failure ? (
        <JobProgress job={job} label={say(words.building)} />
      ) : (
        <small>{say(words.buildHint)}</small>
      )}
    </div>
  );
}

export function Build({ languages, listings, survey, chosen }: Props): ReactNode {
  const series = bySeries(listings).map(([name]) => name);
  const { outcome, isCurrent } = survey;
  return (
    <>
      <Totals outcome={outcome} isStale={!isCurrent} />
      <div className={styles.forms}>
        <SetsForm languages={languages} series={series} chosen={chosen} drawn={isCurrent ? outcome?.sets : undefined} />
        <FilesForm languages={languages} series={series} chosen={chosen} outcome={outcome} />
      </div>
      {outcome &&
        cautionsOf(outcome).map((caution) => (
          <Notice key={caution.en} tone="warning">
            {say(caution)}
          </Notice>
        ))}
      <BuildButton languages={languages} survey={survey} chosen={chosen} />
    </>
  );
}
