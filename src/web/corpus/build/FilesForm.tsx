import type { ReactNode } from 'react';
import { flipped } from '../../../corpus/batch';
import type { BuildResult } from '../../../corpus/build/result';
import { tokeniserFor } from '../../../corpus/build/tokenise';
import { TOKENS } from '../../../corpus/settings';
import { DEFAULT_TAG, EQUIVALENT_TAG } from '../../../corpus/tags';
import { FORMAT_NAMES } from '../../../formats/training/writer';
import type { Pair } from '../../../model/pair';
import { Select, Tick } from '../../export/Choices';
import { messages as exporting } from '../../export/messages';
import { PairTable } from '../../export/PairTable';
import { languageName } from '../../kit/language-name';
import { Section } from '../../kit/Layout';
import { t } from '../../kit/locale';
import styles from '../corpus.module.css';
import type { CorpusSettings } from '../state/settings';
import { FORMAT_LABELS, TOKEN_LABELS, messages } from './messages';

interface Props {
  readonly languages: Pair<string>;
  readonly series: readonly string[];
  readonly chosen: CorpusSettings;
  readonly result?: BuildResult;
}

const PREVIEW = 2;

export function FilesForm({ languages, series, chosen, result }: Props): ReactNode {
  const { settings, change, switchTags, setTag } = chosen;
  const directions = [languages, flipped(languages)];
  const tags = new Map(settings.tags);
  const tokenise = tokeniserFor(languages, settings);
  const preview = tokenise(result?.sets.test.slice(0, PREVIEW) ?? []);
  return (
    <Section title={t(messages.files)}>
      <div className={styles.fields}>
        <Select
          label={t(exporting.format)}
          value={settings.format}
          options={FORMAT_NAMES.map((name) => [name, t(FORMAT_LABELS[name])])}
          onChange={(format) => change({ format })}
        />
        <Select
          label={t(messages.direction)}
          value={settings.reverse}
          options={[false, true].map((reverse) => [reverse, directions[+reverse].map(languageName).join(' → ')])}
          onChange={(reverse) => change({ reverse })}
        />
        <Select
          label={t(messages.tokens)}
          value={settings.tokens}
          options={TOKENS.map((name) => [name, t(TOKEN_LABELS[name])])}
          onChange={(tokens) => change({ tokens })}
        />
      </div>
      <div>
        <Tick checked={settings.documents} onChange={(documents) => change({ documents })}>
          {t(messages.documents)}
        </Tick>
        <Tick checked={settings.standOff} onChange={(standOff) => change({ standOff })}>
          {t(messages.standOff)}
        </Tick>
        <Tick checked={settings.tags !== undefined} onChange={switchTags}>
          {t(messages.tags)}
        </Tick>
      </div>
      {settings.tags && (
        <>
          <small>{t(messages.tagsHint(EQUIVALENT_TAG))}</small>
          <div className={styles.series}>
            {series.map((name) => (
              <label key={name} className={styles.tag}>
                <span>{name}</span>
                <input
                  placeholder={DEFAULT_TAG}
                  maxLength={40}
                  value={tags.get(name) ?? ''}
                  onChange={({ target }) => setTag(name, target.value)}
                />
              </label>
            ))}
          </div>
        </>
      )}
      {preview.length > 0 && (
        <PairTable label={t(exporting.preview)} languages={directions[+settings.reverse]} rows={preview} />
      )}
    </Section>
  );
}
