import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { listCautions } from '../../../corpus/build/messages';
import type { Pair } from '../../../model/pair';
import { Button } from '../../kit/Button';
import { downloadFile } from '../../kit/download';
import { JobProgress } from '../../kit/JobProgress';
import { t } from '../../kit/locale';
import { Notice } from '../../kit/Notice';
import { notify } from '../../kit/notices';
import { bySeries, type Listing } from '../../listings/state/listings';
import styles from '../corpus.module.css';
import { buildArchive, buildJob } from '../state/building';
import type { CorpusSettings } from '../state/settings';
import type { Survey } from '../state/survey';
import { Totals } from '../Totals';
import { CardForm } from './CardForm';
import { FilesForm } from './FilesForm';
import { messages } from './messages';
import { PairsForm } from './PairsForm';
import { PunctuationForm } from './PunctuationForm';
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
    survey.adopt(built.result);
    downloadFile(built.archive);
    notify(messages.built(built.archive.name));
  }
  return (
    <div className={styles.go}>
      <Button look="primary" disabled={job.running} onClick={build}>
        {t(messages.build)}
      </Button>
      {job.running || job.failure ? (
        <JobProgress job={job} label={t(messages.building)} />
      ) : (
        <small>{t(messages.buildHint)}</small>
      )}
    </div>
  );
}

export function Build({ languages, listings, survey, chosen }: Props): ReactNode {
  const series = bySeries(listings).map(([name]) => name);
  const { result, isCurrent } = survey;
  return (
    <>
      <Totals result={result} isStale={!isCurrent} />
      <div className={styles.forms}>
        <PairsForm {...chosen} />
        <SetsForm languages={languages} series={series} chosen={chosen} drawn={isCurrent ? result?.sets : undefined} />
        <FilesForm languages={languages} series={series} chosen={chosen} result={result} />
        <CardForm series={series} chosen={chosen} />
        <PunctuationForm languages={languages} ids={listings.slice(0, 1).map(({ id }) => id)} chosen={chosen} />
      </div>
      {result &&
        listCautions(result).map((caution) => (
          <Notice key={caution.en} tone="warning">
            {t(caution)}
          </Notice>
        ))}
      <BuildButton languages={languages} survey={survey} chosen={chosen} />
    </>
  );
}
