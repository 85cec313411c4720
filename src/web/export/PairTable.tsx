import type { ReactNode } from 'react';
import { SIDES, type Pair } from '../../model/pair';
import { languageName } from '../kit/language-name';
import styles from './export.module.css';

interface Props {
  readonly label: string;
  readonly languages: Pair<string>;
  readonly rows: readonly { readonly texts: Pair<ReactNode>; readonly place?: ReactNode; readonly tick?: ReactNode }[];
  /** Heads a third column, of each row's `place`. */
  readonly places?: string;
  /** Heads a first column, of each row's `tick`. */
  readonly tickAll?: ReactNode;
}

export const PairTable = ({ label, languages, rows, places, tickAll }: Props): ReactNode => (
  <table aria-label={label} className={styles.pairs}>
    <thead>
      <tr>
        {tickAll && <td className={styles.ticks}>{tickAll}</td>}
        {languages.map((language) => (
          <th key={language}>{languageName(language)}</th>
        ))}
        {places && <th className={styles.place}>{places}</th>}
      </tr>
    </thead>
    <tbody>
      {rows.map(({ texts, place, tick }, index) => (
        <tr key={index}>
          {tickAll && <td>{tick}</td>}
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
