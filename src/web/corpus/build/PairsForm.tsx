import type { ReactNode } from 'react';
import { Tick } from '../../export/Choices';
import { messages as exporting } from '../../export/messages';
import { UnitChoice } from '../../export/UnitChoice';
import { Section } from '../../kit/Layout';
import { t } from '../../kit/locale';
import type { CorpusSettings } from '../state/settings';
import { ThresholdLine } from '../ThresholdLine';
import { messages } from './messages';

export const PairsForm = ({ settings, change }: CorpusSettings): ReactNode => (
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
    </div>
    <ThresholdLine settings={settings} />
  </Section>
);
