import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import type { Entry } from '../../align/words/entries';
import { languageName } from '../../app/language-name';
import { say } from '../../app/locale';
import { searcherOf, type Dictionary } from '../../corpus/lexicon/dictionary';
import { figure } from '../../model/phrase';
import { Paged } from '../kit/Paged';
import styles from './dictionary.module.css';
import { words } from './phrases';
import { Sightings } from './Sightings';

function EntryRow({ entry, dictionary }: { entry: Entry; dictionary: Dictionary }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { languages } = dictionary;
  return (
    <tbody>
      {/* The button is the keyboard's way to the same click. */}
      <tr className={styles.entry} onClick={() => setOpen(!isOpen)}>
        <th scope="row" lang={languages[0]}>
          <button type="button" aria-expanded={isOpen}>
            {entry.words[0]}
          </button>
        </th>
        <td lang={languages[1]}>{entry.words[1]}</td>
        <td>{figure(entry.count)}</td>
        <td>{entry.score.toFixed(2)}</td>
      </tr>
      {isOpen && (
        <tr>
          <td colSpan={4} className={styles.sightings}>
            <Sightings dictionary={dictionary} entry={entry} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

/** `children` stand beside the search box. */
export function Entries({ dictionary, children }: { dictionary: Dictionary; children: ReactNode }): ReactNode {
  const [query, setQuery] = useState('');
  const sought = useDeferredValue(query);
  const search = useMemo(() => searcherOf(dictionary), [dictionary]);
  const found = useMemo(() => search(sought), [search, sought]);
  return (
    <div className={styles.entries}>
      <div className={styles.line}>
        <input
          type="search"
          aria-label={say(words.search)}
          placeholder={say(words.search)}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <p role="status">
          <small>{sought.trim() && say(words.found(found.length))}</small>
        </p>
        {children}
      </div>
      <Paged key={sought} items={found}>
        {(shown) => (
          <table hidden={!shown.length}>
            <thead>
              <tr>
                {[...dictionary.languages.map(languageName), say(words.count), say(words.score)].map((heading, at) => (
                  <th key={at}>{heading}</th>
                ))}
              </tr>
            </thead>
            {shown.map((entry) => (
              <EntryRow key={entry.words.join('\t')} entry={entry} dictionary={dictionary} />
            ))}
          </table>
        )}
      </Paged>
    </div>
  );
}
