import type { ReactNode } from 'react';
import { SIDES, type Pair } from '../../model/pair';
import { languageName } from '../kit/language-name';
import styles from './export.module.css';

interface Props {
  readonly label: string;
  readonly languages: Pair<string>;
  readonly rows: readonly { readonly texts: Pair<ReactNode>; readonly place?: ReactNode }[];
  /** Heads a third column, of each row's `place`. */
  readonly places?: string;
}

export const PairTable = ({ label, languages, rows, places }: Props): ReactNode => (
  <table aria-label={label} className={styles.pairs}>
    <thead>
      <tr>
        {languages.map((language) => (
          <th key={language}>{languageName(language)}</th>
        ))}
        {places && <th className={styles.place}>{places}</th>}
      </tr>
    </thead>
    <tbody>
      {rows.map(({ texts, place }, index) => (
        <tr key={index}>
          {SIDES.map((side) => (
            <td key={side} lang={languages[side]}>
              {texts[side]}
            </td>
          ))}
          {places && <td>{place}</td>}
        </tr>
      ))}
    </tbody>
  </table>
);
