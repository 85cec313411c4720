import { useState, type FormEvent, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useStore } from 'zustand';
import type { Dictionary } from '../../dictionary/dictionary';
import { entryLine, LEAST_COUNT } from '../../dictionary/entry';
import type { Pair } from '../../model/pair';
import { Button } from '../kit/Button';
import { download } from '../kit/download';
import { JobProgress } from '../kit/JobProgress';
import { useJob } from '../kit/jobs';
import { Inline } from '../kit/Layout';
import { t } from '../kit/locale';
import styles from './dictionary.module.css';
import { Entries } from './Entries';
import { Glossary } from './Glossary';
import { messages } from './messages';
import { buildDictionary, building, startGrading, useDictionary, useGlossary, wordLinks } from './state';

/** The library's episodes in one pair of languages. */
export interface LanguagePairEpisodes {
  readonly languages: Pair<string>;
  readonly ids: readonly string[];
  /** Undefined while they are being counted. */
  readonly pairs?: number;
}

function BuildForm({
  episodes,
  dictionary,
}: {
  episodes: LanguagePairEpisodes;
  dictionary: Dictionary | null;
}): ReactNode {
  const job = useStore(building);
  const [leastCount, setLeastCount] = useState(String(dictionary?.leastCount ?? LEAST_COUNT));
  function build(event: FormEvent): void {
    event.preventDefault();
    if (!job.running)
      void job.run((control) => buildDictionary(episodes.languages, episodes.ids, Number(leastCount), control));
  }
  return (
    <>
      <form className={styles.line} onSubmit={build}>
        <p role="status">
          {dictionary && t(messages.summary(dictionary.entries.length, dictionary.pairs))}{' '}
          {dictionary &&
            episodes.pairs !== undefined &&
            dictionary.pairs !== episodes.pairs &&
            t(messages.outdated(episodes.pairs))}
          {!dictionary && t(episodes.pairs === 0 ? messages.noPairs : messages.about)}
        </p>
        <label>
          {t(messages.leastCount)}{' '}
          <input
            type="number"
            required
            min={1}
            value={leastCount}
            onChange={({ target }) => setLeastCount(target.value)}
          />
        </label>
        <Button type="submit" look={dictionary ? undefined : 'primary'} disabled={episodes.pairs === 0}>
          {t(dictionary ? messages.rebuild : messages.build)}
        </Button>
      </form>
      <JobProgress job={job} label={t(messages.aligning)} />
    </>
  );
}

export function Lexicon({ episodes }: { episodes: LanguagePairEpisodes }): ReactNode {
  const { languages, ids } = episodes;
  const dictionary = useDictionary(languages);
  const glossary = useGlossary(languages);
  const linking = useJob(messages.exportLinks);
  const job = useJob();
  const [, navigate] = useLocation();
  if (dictionary === undefined || !glossary) return null;

  const name = languages.join('-');
  const exportLinks = () =>
    linking
      .run((control) => wordLinks(languages, ids, control))
      .then((file) => file && download(`word-links.${name}.tsv`, file));
  const grade = (of: Dictionary) =>
    job.run((control) => startGrading(of, control)).then((id) => id && navigate(`~/review/${id}`));
  return (
    <>
      <div className={styles.card}>
        <BuildForm episodes={episodes} dictionary={dictionary} />
        <Glossary languages={languages} glossary={glossary} />
      </div>
      <JobProgress job={linking} label={t(messages.working)} />
      <JobProgress job={job} label={t(messages.working)} />
      {dictionary?.entries.length === 0 && <p>{t(messages.noEntries)}</p>}
      {(dictionary?.entries[0] ?? glossary[0]) && (
        <Entries languages={languages} dictionary={dictionary} glossary={glossary}>
          {dictionary?.entries[0] && (
            <Inline>
              <Button onClick={() => grade(dictionary)}>{t(messages.grade)}</Button>
              <Button onClick={() => download(`dictionary.${name}.tsv`, dictionary.entries.map(entryLine).join(''))}>
                {t(messages.exportEntries)}
              </Button>
              <Button title={t(messages.aboutLinks)} onClick={exportLinks}>
                {t(messages.exportLinks)}
              </Button>
            </Inline>
          )}
        </Entries>
      )}
    </>
  );
}
