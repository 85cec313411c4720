import type { ReactNode } from 'react';
import { formatCount } from '../../../base/message';
import styles from './charts.module.css';

interface Props {
  readonly title: string;
  readonly bars: readonly { readonly label: string; readonly value: number; readonly href?: string }[];
  readonly summary?: string;
}

/** Labelled amounts, as a table with a bar in each row. */
export function Bars({ title, bars, summary }: Props): ReactNode {
  const top = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <figure className={styles.chart}>
      <figcaption>{title}</figcaption>
      <table className={styles.bars} aria-label={title}>
        <tbody>
          {bars.map(({ label, value, href }, index) => (
            <tr key={index}>
              <th scope="row" title={label}>
                {href ? <a href={href}>{label}</a> : label}
              </th>
              <td>
                <i className={styles.fill0} style={{ width: `${(75 * value) / top}%`, minWidth: value && 2 }} />
                {formatCount(value)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {summary && <small>{summary}</small>}
    </figure>
  );
}
