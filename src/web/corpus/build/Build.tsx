import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Pair } from '../../../model/pair';
import { Button } from '../../kit/Button';
import { downloadFile } from '../../kit/download';
import { JobProgress } from '../../kit/JobProgress';
import { StickyBar } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { notify } from '../../kit/notices';
import { bySeries, type Listing } from '../../listings/state/listings';
import { Cautions } from '../Cautions';
import styles from '../corpus.module.css';
import { buildArchive, buildJob } from '../state/building';
import type { CorpusSettings } from '../state/settings';
import type { Survey } from '../state/survey';
import { Totals } from '../Totals';
import { CardForm } from './CardForm';
import { FilesForm } from './FilesForm';
import { messages } from './messages';
import { PairsForm } from './PairsForm';
import { Removals } from './Removals';
import { Statistics } from './Statistics';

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
    survey.adopt(built.result);
    downloadFile(built.archive);
    notify(messages.built(built.archive.name));
  }
  return (
    <StickyBar className={styles.go}>
      <Button look="primary" disabled={job.running} onClick={build}>
        {t(messages.build)}
      </Button>
      {job.running || job.failure ? (
        <JobProgress job={job} label={t(messages.building)} />
      ) : (
        <small>{t(messages.buildHint)}</small>
      )}
    </StickyBar>
  );
}

export function Build({ languages, listings, survey, chosen }: Props): ReactNode {
  const series = bySeries(listings).map(([name]) => name);
  const { result, isCurrent } = survey;
  return (
    <>
      <Totals result={result} isStale={!isCurrent} />
      <BuildButton languages={languages} survey={survey} chosen={chosen} />
      <Cautions result={result} />
      <div className={styles.forms}>
        <Removals result={result} />
        <PairsForm languages={languages} ids={listings.slice(0, 1).map(({ id }) => id)} chosen={chosen} />
        <FilesForm languages={languages} series={series} chosen={chosen} result={result} />
        <CardForm series={series} chosen={chosen} />
      </div>
      {result && <Statistics result={result} listings={listings} />}
    </>
  );
}
