import type { ReactNode } from 'react';
import { bySide, SIDES, type Pair } from '../../../model/pair';
import { Select, Tick } from '../../export/Choices';
import { PairTable } from '../../export/PairTable';
import { languageName } from '../../kit/language-name';
import { t } from '../../kit/locale';
import styles from '../corpus.module.css';
import type { SheetPreview } from '../state/tables';
import { messages } from './messages';

interface Props {
  readonly sheet: SheetPreview;
  /** None, if the sheet is to be passed over. */
  readonly columns?: Pair<number>;
  readonly onChange: (columns?: Pair<number>) => void;
}

/** As a spreadsheet names it: A to Z, then AA. */
const letterOf = (column: number): string =>
  (column < 26 ? '' : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

export function SheetCard({
  sheet: { title, languages, rows, headings, ...found },
  columns,
  onChange,
}: Props): ReactNode {
  const options = headings.map((heading, column) => [column, `${letterOf(column)}: ${heading.slice(0, 20)}`] as const);
  return (
    <section className={styles.sheet} aria-label={title}>
      <Tick checked={columns !== undefined} onChange={(on) => onChange(on ? found.columns : undefined)}>
        <b>{title}</b>
      </Tick>
      {columns && (
        <>
          <div className={styles.fields}>
            {SIDES.map((side) => (
              <Select
                key={side}
                label={t(messages.column(languageName(languages[side])))}
                value={columns[side]}
                options={options}
                onChange={(column) => onChange(bySide((other) => (other === side ? column : columns[other])))}
              />
            ))}
          </div>
          <PairTable
            label={title}
            languages={languages}
            rows={rows.map((row) => ({ texts: bySide((side) => row[columns[side]]) }))}
          />
        </>
      )}
    </section>
  );
}
