import type { ReactNode } from 'react';
import { formatCount } from '../../../base/message';
import styles from './charts.module.css';

interface Props {
  readonly title: string;
  /** One for each group of columns. About seven are shown, and each is in its column's tooltip. */
  readonly labels: readonly string[];
  readonly series: readonly { readonly name: string; readonly values: readonly number[] }[];
  /** What the chart shows, in a line. It stands under the chart, and serves those who cannot see it. */
  readonly summary: string;
  readonly labelEvery?: number;
}

/** The least of 1, 2, 4, 6, 8 and 10 times a power of ten that `value` does not pass. */
function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * ([1, 2, 4, 6, 8].find((step) => step * unit >= value) ?? 10);
}

/** A histogram or a time line. */
export function Columns({
  title,
  labels,
  series,
  summary,
  labelEvery = Math.ceil(labels.length / 7),
}: Props): ReactNode {
  const top = roundUp(Math.max(2, ...series.flatMap(({ values }) => values)));
  return (
    <figure className={styles.chart}>
      <figcaption>
        {title}
        {series.length > 1 &&
          series.map(({ name }, index) => (
            <small key={name}>
              <i className={styles[`fill${index}`]} />
              {name}
            </small>
          ))}
      </figcaption>
      <div className={styles.plot} role="img" aria-label={`${title}: ${summary}`}>
        <div className={styles.scale}>
          {[top, top / 2, 0].map((mark) => (
            <span key={mark}>{formatCount(mark)}</span>
          ))}
        </div>
        <div className={styles.columns}>
          {labels.map((label, at) => (
            <div
              key={at}
              title={[label, ...series.map(({ name, values }) => `${name}: ${formatCount(values[at])}`)].join('\n')}
            >
              {series.map(({ name, values }, index) => (
                <i key={name} className={styles[`fill${index}`]} style={{ height: `${(100 * values[at]) / top}%` }} />
              ))}
              {at % labelEvery === 0 && <span>{label}</span>}
            </div>
          ))}
        </div>
      </div>
      <small aria-hidden>{summary}</small>
    </figure>
  );
}
