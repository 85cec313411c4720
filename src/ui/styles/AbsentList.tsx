import { useMemo, useState, type ReactNode } from 'react';
import { say } from '../../app/locale';
import type { Absent, SourceReport } from '../../importing/restyle';
import type { KeptEvent } from '../../model/cue';
import { figure } from '../../model/phrase';
import { clockTime } from '../editor/format';
import { Inline } from '../kit/Layout';
import { Paged } from '../kit/Paged';
import { WHY, words } from './phrases';
import styles from './styles.module.css';

interface Props {
  readonly reports: readonly SourceReport[];
  readonly kept: readonly KeptEvent[];
  readonly onKeep: (kept: readonly KeptEvent[]) => void;
}

type Entry = Absent & { readonly source: number; readonly found?: string };

const HEADS = [words.keep, words.where, words.style, words.text, words.why];

function entriesOf(reports: readonly SourceReport[]): Entry[] {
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
  const counts = new Map<Entry['rule'], number>();
  for (const entry of entries) counts.set(entry.rule, (counts.get(entry.rule) ?? 0) + 1);

  const wanted = query.trim().toLowerCase();
  const shown = entries.filter(
    (entry) =>
      (rule ? entry.rule === rule : entry.kind !== 'effect' || wanted) &&
      `${entry.text}\n${entry.style}`.toLowerCase().includes(wanted),
  );

  function row(entry: Entry, index: number): ReactNode {
    const { source, event, language, time, line = 0, text } = entry;
    const others = kept.filter((one) => one.source !== source || one.event !== event);
    const isKept = others.length < kept.length;
    return (
      <tr key={index}>
        <td>
          <input
            type="checkbox"
            aria-label={say(words.keepOne(text))}
            checked={isKept}
            disabled={!text}
            onChange={() => onKeep(isKept ? others : [...others, { source, event, language }])}
          />
        </td>
        <td>{time ? clockTime(time.start) : say(words.line(line))}</td>
        <td>{entry.style}</td>
        <td lang={entry.found}>{text}</td>
        <td>{say(WHY[entry.rule])}</td>
      </tr>
    );
  }

  return (
    <section className={styles.part}>
      <h3>{say(words.setAside)}</h3>
      <Inline>
        <select aria-label={say(words.show)} value={rule} onChange={(event) => setRule(event.target.value)}>
          <option value="">{say(words.allButEffects)}</option>
          {[...counts].map(([name, count]) => (
            <option key={name} value={name}>
              {say(WHY[name])} · {figure(count)}
            </option>
          ))}
        </select>
        <input
          type="search"
          aria-label={say(words.search)}
          placeholder={say(words.search)}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      </Inline>
      {!shown.length && <small>{say(words.nothing)}</small>}
      {shown.length > 0 && (
        <Paged items={shown}>
          {(page) => (
            <table className={styles.absent}>
              <thead>
                <tr>
                  {HEADS.map((head) => (
                    <th key={head.en}>{say(head)}</th>
                  ))}
                </tr>
              </thead>
              <tbody>{page.map(row)}</tbody>
            </table>
          )}
        </Paged>
      )}
    </section>
  );
}
