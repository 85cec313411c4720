import type { ReactNode } from 'react';
import type { Settings } from '../../../corpus/settings';
import type { Pair } from '../../../model/pair';
import { messages } from '../../export/messages';
import { PairTable } from '../../export/PairTable';
import { useExport } from '../../export/state/exporting';
import { JobProgress } from '../../kit/JobProgress';
import { t } from '../../kit/locale';

interface Props {
  readonly languages: Pair<string>;
  readonly episodeId: string;
  readonly settings: Settings;
}

/** An episode's first pairs, with the marks that the machine gives them. */
export function PunctuationPreview({ languages, episodeId, settings: { unit, doubtful } }: Props): ReactNode {
  const { job, made } = useExport({
    ids: [episodeId],
    languages,
    unit,
    doubtful,
    punctuate: true,
    format: 'tsv',
    equivalents: false,
  });
  if (!made) return <JobProgress job={job} label={t(messages.gathering)} />;
  return (
    <PairTable label={t(messages.preview)} languages={languages} rows={made.preview.map((texts) => ({ texts }))} />
  );
}
