import { Fragment, type ReactNode } from 'react';
import { columnName } from '../../../importing/tables/column-name';
import type { Layout } from '../../../importing/tables/layout';
import { bySide, SIDES, type Pair, type Side } from '../../../model/pair';
import { Select, Tick } from '../../export/Choices';
import { PairTable } from '../../export/PairTable';
import { languageName } from '../../kit/language-name';
import { t } from '../../kit/locale';
import { Notice } from '../../kit/Notice';
import styles from '../corpus.module.css';
import type { SheetPreview } from '../state/tables';
import { messages } from './messages';

interface Props {
  readonly sheet: SheetPreview;
  /** None, if the sheet is to be passed over. */
  readonly layout?: Layout;
  /** The languages are given, as a glossary's are, and only their columns can be chosen. */
  readonly hasFixedLanguages?: boolean;
  readonly onChange: (layout?: Layout) => void;
}

const SHOWN_ROWS = 5;
const USUAL_LANGUAGES = 'zh ja en ko bo de fr es ru'.split(' ');

const withSide = <T,>(pair: Pair<T>, side: Side, value: T): Pair<T> =>
  bySide((other) => (other === side ? value : pair[other]));

function LayoutFields({ sheet, layout, hasFixedLanguages, onChange }: Props & { layout: Layout }): ReactNode {
  const { rows, labels, columnLanguages } = sheet;
  const { columns, languages, start } = layout;
  const headings = labels ?? rows[start - 1];
  const columnOptions = columnLanguages.map((_, column) => {
    const heading = headings?.[column] || rows[start]?.[column] || '';
    return [column, `${columnName(column)}: ${heading.slice(0, 20)}`] as const;
  });
  const codes = [...new Set([...languages, ...columnLanguages.filter((code) => code !== 'und'), ...USUAL_LANGUAGES])];
  const rowOptions = rows.map((row, at) => [at, `${at + 1}: ${(row[columns[0]] ?? '').slice(0, 12)}`] as const);

  function chooseColumn(side: Side, column: number): void {
    const language = hasFixedLanguages || columnLanguages[column] === 'und' ? languages[side] : columnLanguages[column];
    onChange({ start, columns: withSide(columns, side, column), languages: withSide(languages, side, language) });
  }
  return (
    <div className={styles.fields}>
      {SIDES.map((side) => (
        <Fragment key={side}>
          <Select
            label={t(messages.column(languageName(languages[side])))}
            value={columns[side]}
            options={columnOptions}
            onChange={(column) => chooseColumn(side, column)}
          />
          {!hasFixedLanguages && (
            <Select
              label={t(messages.languageOf(columnName(columns[side])))}
              value={languages[side]}
              options={codes.map((code) => [code, languageName(code)] as const)}
              onChange={(code) => onChange({ ...layout, languages: withSide(languages, side, code) })}
            />
          )}
        </Fragment>
      ))}
      {!labels && (
        <Select
          label={t(messages.firstRow)}
          value={start}
          options={rowOptions}
          onChange={(row) => onChange({ ...layout, start: row })}
        />
      )}
    </div>
  );
}

export const isUsable = ({ columns, languages }: Layout): boolean =>
  columns[0] !== columns[1] && languages[0] !== languages[1];

export function SheetCard(props: Props): ReactNode {
  const { sheet, layout, onChange } = props;
  const pairs =
    layout && sheet.rows.slice(layout.start).map((row) => bySide((side) => row[layout.columns[side]] ?? ''));
  const shown = pairs?.filter((texts) => texts.some((text) => text.trim())).slice(0, SHOWN_ROWS);
  return (
    <section className={styles.sheet} aria-label={sheet.title}>
      <Tick checked={layout !== undefined} onChange={(on) => onChange(on ? sheet.layout : undefined)}>
        <b>{sheet.title}</b> {sheet.hidden && <small>{t(messages.hidden)}</small>}
      </Tick>
      {layout && <LayoutFields {...props} layout={layout} />}
      {layout && !isUsable(layout) && <Notice tone="warning">{t(messages.mustDiffer)}</Notice>}
      {layout && shown && isUsable(layout) && (
        <PairTable label={sheet.title} languages={layout.languages} rows={shown.map((texts) => ({ texts }))} />
      )}
    </section>
  );
}
