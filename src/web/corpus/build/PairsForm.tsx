import type { ReactNode } from 'react';
import type { Pair } from '../../../model/pair';
import { Tick } from '../../export/Choices';
import { messages as exporting } from '../../export/messages';
import { PairTable } from '../../export/PairTable';
import { useExport } from '../../export/state/exporting';
import { UnitChoice } from '../../export/UnitChoice';
import { JobProgress } from '../../kit/JobProgress';
import { Section } from '../../kit/Layout';
import { t } from '../../kit/locale';
import type { CorpusSettings } from '../state/settings';
import { messages } from './messages';

interface Props {
  readonly languages: Pair<string>;
  /** Of the episode whose first pairs are the preview. */
  readonly ids: readonly string[];
  readonly chosen: CorpusSettings;
}

function Punctuated({ languages, ids, chosen }: Props): ReactNode {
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
  if (!made) return <JobProgress job={job} label={t(exporting.gathering)} />;
  return (
    <PairTable label={t(exporting.preview)} languages={languages} rows={made.preview.map((texts) => ({ texts }))} />
  );
}

export function PairsForm(props: Props): ReactNode {
  const { settings, change } = props.chosen;
  return (
    <Section title={t(messages.pairs)}>
      <UnitChoice value={settings.unit} onChange={(unit) => change({ unit })} />
      <div>
        <Tick checked={settings.doubtful} onChange={(doubtful) => change({ doubtful })}>
          {t(exporting.doubtful)}
        </Tick>
        <Tick checked={settings.songs} onChange={(songs) => change({ songs })}>
          {t(messages.songs)}
        </Tick>
        <Tick checked={settings.normalise} onChange={(normalise) => change({ normalise })}>
          {t(messages.normalise)}
        </Tick>
        <Tick checked={settings.punctuate} onChange={(punctuate) => change({ punctuate })}>
          {t(exporting.punctuate)}
        </Tick>
      </div>
      {settings.punctuate && <Punctuated {...props} />}
    </Section>
  );
}
