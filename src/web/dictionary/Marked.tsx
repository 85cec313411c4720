import type { ReactNode } from 'react';
import { placesOf } from '../../dictionary/dictionary';
import styles from './dictionary.module.css';

/** A sentence with a word marked wherever it stands. */
export function Marked({ text, word, language }: Record<'text' | 'word' | 'language', string>): ReactNode {
  const places = placesOf(word, text, language);
  return [
    ...places.flatMap(({ from, to }, at) => [
      text.slice(places[at - 1]?.to, from),
      <mark key={from} className={styles.mark}>
        {text.slice(from, to)}
      </mark>,
    ]),
    text.slice(places.at(-1)?.to),
  ];
}
