import type { ReactNode } from 'react';
import type { CorpusSettings } from '../../../app/corpus/settings';
import { languageName } from '../../../app/language-name';
import { say } from '../../../app/locale';
import { flipped } from '../../../corpus/batch';
import { dressFor } from '../../../corpus/build/dress';
import type { Outcome } from '../../../corpus/build/manifest';
import { TOKENS } from '../../../corpus/settings';
import { DEFAULT_TAG, EQUIVALENT_TAG } from '../../../corpus/tags';
import { FORMAT_NAMES } from '../../../formats/training/writer';
import type { Pair } from '../../../model/pair';
import { Select, Tick } from '../../export/Choices';
import { PairTable } from '../../export/PairTable';
import { words as exporting } from '../../export/phrases';
import { Section } from '../../kit/Layout';
import styles from '../corpus.module.css';
import { FORMAT_LABELS, TOKEN_LABELS, words } from './phrases';

interface Props {
  readonly languages: Pair<string>;
  readonly series: readonly string[];
  readonly chosen: CorpusSettings;
  readonly outcome?: Outcome;
}

const PREVIEW = 2;

export function FilesForm({ languages, series, chosen, outcome }: Props): ReactNode {
  const { settings, change, switchTags, setTag } = chosen;
  const directions = [languages, flipped(languages)];
  const tags = new Map(settings.tags);
  const dress = dressFor(languages, settings);
  const preview = dress(outcome?.sets.test.slice(0, PREVIEW) ?? []);
  return (
    <Section title={say(words.files)}>
      <div className={styles.fields}>
        <Select
          label={say(exporting.format)}
          value={settings.format}
          options={FORMAT_NAMES.map((name) => [name, say(FORMAT_LABELS[name])])}
          onChange={(format) => change({ format })}
        />
        <Select
          label={say(words.direction)}
          value={settings.reverse}
          options={[false, true].map((reverse) => [reverse, directions[+reverse].map(languageName).join(' → ')])}
          onChange={(reverse) => change({ reverse })}
        />
        <Select
          label={say(words.tokens)}
          value={settings.tokens}
          options={TOKENS.map((name) => [name, say(TOKEN_LABELS[name])])}
          onChange={(tokens) => change({ tokens })}
        />
      </div>
      <div>
        <Tick checked={settings.doubtful} onChange={(doubtful) => change({ doubtful })}>
          {say(exporting.doubtful)}
        </Tick>
        <Tick checked={settings.tags !== undefined} onChange={switchTags}>
          {say(words.tags)}
        </Tick>
      </div>
      {settings.tags && (
        <>
          <small>{say(words.tagsHint(EQUIVALENT_TAG))}</small>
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
        <PairTable label={say(exporting.preview)} languages={directions[+settings.reverse]} rows={preview} />
      )}
    </Section>
  );
}
