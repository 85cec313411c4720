import { useState, type ReactNode } from 'react';
import { ABOUT_FIELDS, EVERY_SERIES } from '../../../corpus/settings';
import { Select, Tick } from '../../export/Choices';
import { Field, Section } from '../../kit/Layout';
import { t } from '../../kit/locale';
import styles from '../corpus.module.css';
import type { CorpusSettings } from '../state/settings';
import { ABOUT_LABELS, messages } from './messages';

export function CardForm({ series, chosen }: { series: readonly string[]; chosen: CorpusSettings }): ReactNode {
  const { settings, change, setAbout } = chosen;
  const [shown, show] = useState(EVERY_SERIES);
  const about = new Map(settings.about);
  return (
    <Section title={t(messages.card)}>
      <Select
        label={t(messages.describe)}
        value={shown}
        options={[[EVERY_SERIES, t(messages.everySeries)], ...series.map((name) => [name, name] as const)]}
        onChange={show}
      />
      <div className={styles.twoFields}>
        {ABOUT_FIELDS.map((field) => (
          <Field key={field} label={t(ABOUT_LABELS[field])}>
            <input
              maxLength={300}
              placeholder={about.get(EVERY_SERIES)?.[field]}
              value={about.get(shown)?.[field] ?? ''}
              onChange={({ target }) => setAbout(shown, { ...about.get(shown), [field]: target.value })}
            />
          </Field>
        ))}
      </div>
      <Tick checked={settings.names} onChange={(names) => change({ names })}>
        {t(messages.names)}
      </Tick>
    </Section>
  );
}
