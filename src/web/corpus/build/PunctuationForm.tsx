import type { ReactNode } from 'react';
import type { Pair } from '../../../model/pair';
import { Tick } from '../../export/Choices';
import { messages } from '../../export/messages';
import { PairTable } from '../../export/PairTable';
import { useExport } from '../../export/state/exporting';
import { JobProgress } from '../../kit/JobProgress';
import { Section } from '../../kit/Layout';
import { t } from '../../kit/locale';
import type { CorpusSettings } from '../state/settings';

interface Props {
  readonly languages: Pair<string>;
  /** Of the episode whose first pairs are the preview. */
  readonly ids: readonly string[];
  readonly chosen: CorpusSettings;
}

function Preview({ languages, ids, chosen }: Props): ReactNode {
  const { unit, doubtful } = chosen.settings;
  const { job, made } = useExport({
    ids,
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

export function PunctuationForm(props: Props): ReactNode {
  const { settings, change } = props.chosen;
  return (
    <Section title={t(messages.punctuation)}>
      <Tick checked={settings.punctuate} onChange={(punctuate) => change({ punctuate })}>
        {t(messages.punctuate)}
      </Tick>
      {settings.punctuate && <Preview {...props} />}
    </Section>
  );
}
