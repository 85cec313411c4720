import { useRef, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import kitStyles from '../../kit/kit.module.css';
import { t } from '../../kit/locale';
import { messages as library } from '../messages';
import { isFlat, linesOf, type SortColumn, type Overview, type SeriesLine, type LibraryView } from '../state/overview';
import { selectEpisodes, sortBy, unfold, useSelected } from '../state/table';
import { COLUMN_NAMES, messages } from './messages';
import { Checkbox, Figures } from './Row';
import styles from './table.module.css';

interface Props {
  readonly series: readonly SeriesLine[];
  readonly isOpen: (series: string) => boolean;
  readonly sort: LibraryView['sort'];
  readonly hasPeople: boolean;
}

/** Lines are drawn this many at a time, as the page is scrolled. */
const PAGE = 80;

const isSeries = (line: Overview): line is SeriesLine => 'series' in line;

const keyOf = (line: Overview): string => (isSeries(line) ? `series ${line.series}` : line.episodes[0].id);

function Heading({ column, sort }: { column: SortColumn; sort: LibraryView['sort'] }): ReactNode {
  const order = sort?.isDescending ? 'descending' : 'ascending';
  return (
    <th className={styles[column]} aria-sort={sort?.by === column ? order : undefined}>
      <button onClick={() => sortBy(column)}>{t(COLUMN_NAMES[column])}</button>
    </th>
  );
}

export function Rows({ series, isOpen, sort, hasPeople }: Props): ReactNode {
  const selected = useSelected();
  const [drawn, setDrawn] = useState(PAGE);
  const lastTicked = useRef<string>(undefined);
  const lines = linesOf(series, sort, isOpen);
  const all = series.flatMap(({ episodes }) => episodes);
  const countSelected = (episodes: Overview['episodes']): number =>
    episodes.filter(({ id }) => selected.has(id)).length;

  function tick(index: number, isOn: boolean, isRange: boolean): void {
    const other = isRange ? lines.findIndex((line) => keyOf(line) === lastTicked.current) : -1;
    const [from, to] = [index, other < 0 ? index : other].sort((a, b) => a - b);
    // A range that only passes the head of an open series does not take all of it.
    const range = lines
      .slice(from, to + 1)
      .filter((line) => line === lines[index] || !isSeries(line) || !isOpen(line.series));
    selectEpisodes(
      range.flatMap(({ episodes }) => episodes),
      isOn,
    );
    lastTicked.current = keyOf(lines[index]);
  }

  function drawMoreNear(end: HTMLElement | null): () => void {
    const observer = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && setDrawn(drawn + PAGE), {
      rootMargin: '100%',
    });
    observer.observe(end!);
    return () => observer.disconnect();
  }

  function row(line: Overview, index: number): ReactNode {
    const [{ id, series: name, name: episode }] = line.episodes;
    const count = countSelected(line.episodes);
    return (
      <tr
        key={keyOf(line)}
        className={isSeries(line) ? styles.series : undefined}
        data-selected={count === line.episodes.length}
      >
        <td>
          <Checkbox
            label={t(messages.select(isSeries(line) ? name : `${name} ${episode}`))}
            count={count}
            of={line.episodes.length}
            onChange={(isOn, isRange) => tick(index, isOn, isRange)}
          />
        </td>
        <th scope="row" className={styles.name}>
          {isSeries(line) ? (
            <>
              <button
                className={kitStyles.unfold}
                aria-expanded={isOpen(name)}
                onClick={() => unfold(name, !isOpen(name))}
              >
                {name}
              </button>
              <small>{t(library.episodes(line.episodes.length))}</small>
            </>
          ) : (
            <Link href={`/episode/${id}`}>{isFlat(sort) && name !== episode ? `${name} ${episode}` : episode}</Link>
          )}
        </th>
        <Figures line={line} hasPeople={hasPeople} />
      </tr>
    );
  }

  const columns = (Object.keys(COLUMN_NAMES) as SortColumn[]).filter((column) => hasPeople || column !== 'people');
  return (
    <>
      <table className={styles.table}>
        <thead>
          <tr>
            <td>
              <Checkbox
                label={t(messages.selectAll)}
                count={countSelected(all)}
                of={all.length}
                onChange={(isOn) => selectEpisodes(all, isOn)}
              />
            </td>
            {columns.map((column) => (
              <Heading key={column} column={column} sort={sort} />
            ))}
          </tr>
        </thead>
        <tbody>{lines.slice(0, drawn).map(row)}</tbody>
      </table>
      {lines.length > drawn && <div ref={drawMoreNear} />}
    </>
  );
}
