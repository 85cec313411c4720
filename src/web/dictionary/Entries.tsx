import { useDeferredValue, useMemo, type ReactNode } from 'react';
import type { DictionaryEntry } from '../../align/words/entries';
import { formatCount } from '../../base/message';
import { createSearch, type Dictionary } from '../../dictionary/dictionary';
import type { Pair } from '../../model/pair';
import { TableHead } from '../kit/TableHead';
import kitStyles from '../kit/kit.module.css';
import { languageName } from '../kit/language-name';
import { t } from '../kit/locale';
import { Paged } from '../kit/Paged';
import { Concordance } from './Concordance';
import styles from './dictionary.module.css';
import { messages } from './messages';
import { useBrowsing } from './state';

function EntryRow({ entry, dictionary }: { entry: DictionaryEntry; dictionary: Dictionary }): ReactNode {
  const key = entry.words.join('\t');
  const isOpen = useBrowsing(({ openEntries }) => openEntries.includes(key));
  const toggle = (): void =>
    useBrowsing.setState(({ openEntries }) => ({
      openEntries: isOpen ? openEntries.filter((other) => other !== key) : [...openEntries, key],
    }));
  const { languages } = dictionary;
  return (
    <tbody>
      {/* The button is the keyboard's way to the same click. */}
      <tr className={styles.entry} onClick={toggle}>
        <th scope="row" lang={languages[0]}>
          <button type="button" className={kitStyles.unfold} aria-expanded={isOpen}>
            {entry.words[0]}
          </button>
        </th>
        <td lang={languages[1]}>{entry.words[1]}</td>
        <td>{formatCount(entry.count)}</td>
        <td>{entry.score.toFixed(2)}</td>
      </tr>
      {isOpen && (
        <tr>
          <td colSpan={4} className={styles.concordance}>
            <Concordance dictionary={dictionary} entry={entry} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

interface Props {
  readonly languages: Pair<string>;
  readonly dictionary: Dictionary | null;
  readonly glossary: readonly Pair<string>[];
  /** They stand beside the search box. */
  readonly children: ReactNode;
}

const TermRow = ({ words, languages }: { words: Pair<string>; languages: Pair<string> }): ReactNode => (
  <tbody>
    <tr className={styles.term}>
      <th scope="row" lang={languages[0]}>
        {words[0]}
      </th>
      <td lang={languages[1]}>{words[1]}</td>
      <td colSpan={2}>{t(messages.fromGlossary)}</td>
    </tr>
  </tbody>
);

export function Entries({ languages, dictionary, glossary, children }: Props): ReactNode {
  const query = useBrowsing((browsing) => browsing.query);
  const sought = useDeferredValue(query);
  const search = useMemo(
    () =>
      createSearch<DictionaryEntry | { words: Pair<string> }>(
        [...(dictionary?.entries ?? []), ...glossary.map((words) => ({ words }))],
        languages,
      ),
    [dictionary, glossary, languages],
  );
  const found = useMemo(() => search(sought), [search, sought]);
  return (
    <div className={styles.entries}>
      <div className={styles.line}>
        <input
          type="search"
          aria-label={t(messages.search)}
          placeholder={t(messages.search)}
          value={query}
          onChange={({ target }) => useBrowsing.setState({ query: target.value })}
        />
        <p role="status">
          <small>{sought.trim() && t(messages.found(found.length))}</small>
        </p>
        {children}
      </div>
      <Paged key={sought} items={found}>
        {(shown) => (
          <table hidden={!shown.length}>
            <TableHead headings={[...languages.map(languageName), t(messages.count), t(messages.score)]} />
            {shown.map((entry) =>
              dictionary && 'count' in entry ? (
                <EntryRow key={entry.words.join('\t')} entry={entry} dictionary={dictionary} />
              ) : (
                <TermRow key={`term ${entry.words.join('\t')}`} words={entry.words} languages={languages} />
              ),
            )}
          </table>
        )}
      </Paged>
    </div>
  );
}
