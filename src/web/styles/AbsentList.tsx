import { useMemo, useState, type ReactNode } from 'react';
import { formatCount } from '../../base/message';
import { foldText, searchTest } from '../../base/text';
import type { Absent, SourceReport } from '../../importing/restyle';
import type { KeptEvent } from '../../model/cue';
import { TableHead } from '../kit/TableHead';
import { clockTime } from '../kit/format';
import { Inline } from '../kit/Layout';
import { t } from '../kit/locale';
import { Paged } from '../kit/Paged';
import { WHY, messages } from './messages';
import styles from './styles.module.css';

interface Props {
  readonly reports: readonly SourceReport[];
  readonly kept: readonly KeptEvent[];
  readonly onKeep: (kept: readonly KeptEvent[]) => void;
}

type AbsentEvent = Absent & { readonly source: number; readonly found?: string };

const HEADS = [messages.keep, messages.where, messages.style, messages.text, messages.why];

function entriesOf(reports: readonly SourceReport[]): AbsentEvent[] {
  return reports.flatMap((report, source) => {
    const languages = new Map(report.styles.map(({ style, found }) => [style, found]));
    return report.absent.map((absent) => ({ ...absent, source, found: languages.get(absent.style) }));
  });
}

/** Every event that is in no row, with the reason. Effects can run to thousands, so they wait until asked for. */
export function AbsentList({ reports, kept, onKeep }: Props): ReactNode {
  const [rule, setRule] = useState('');
  const [query, setQuery] = useState('');
  const entries = useMemo(() => entriesOf(reports), [reports]);
  const counts = new Map<AbsentEvent['rule'], number>();
  for (const entry of entries) counts.set(entry.rule, (counts.get(entry.rule) ?? 0) + 1);

  const matches = searchTest(query);
  const shown = entries.filter(
    (entry) =>
      (rule ? entry.rule === rule : entry.kind !== 'effect' || query.trim()) &&
      (!query || matches(foldText(`${entry.text}\n${entry.style}`))),
  );

  function row(entry: AbsentEvent, index: number): ReactNode {
    const { source, event, language, time, line = 0, text } = entry;
    const others = kept.filter((one) => one.source !== source || one.event !== event);
    const isKept = others.length < kept.length;
    return (
      <tr key={index}>
        <td>
          <input
            type="checkbox"
            aria-label={t(messages.keepOne(text))}
            checked={isKept}
            disabled={!text}
            onChange={() => onKeep(isKept ? others : [...others, { source, event, language }])}
          />
        </td>
        <td>{time ? clockTime(time.start) : t(messages.line(line))}</td>
        <td>{entry.style}</td>
        <td lang={entry.found}>{text}</td>
        <td>{t(WHY[entry.rule])}</td>
      </tr>
    );
  }

  return (
    <section className={styles.part}>
      <h3>{t(messages.setAside)}</h3>
      <Inline>
        <select aria-label={t(messages.show)} value={rule} onChange={(event) => setRule(event.target.value)}>
          <option value="">{t(messages.allButEffects)}</option>
          {[...counts].map(([name, count]) => (
            <option key={name} value={name}>
              {t(WHY[name])} · {formatCount(count)}
            </option>
          ))}
        </select>
        <input
          type="search"
          aria-label={t(messages.search)}
          placeholder={t(messages.search)}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      </Inline>
      {!shown.length && <small>{t(messages.nothing)}</small>}
      {shown.length > 0 && (
        <Paged items={shown}>
          {(page) => (
            <table className={styles.absent}>
              <TableHead headings={HEADS.map(t)} />
              <tbody>{page.map(row)}</tbody>
            </table>
          )}
        </Paged>
      )}
    </section>
  );
}
