import type { ReactNode } from 'react';
import { formatCount } from '../../base/message';
import { MIXED, type StyleSummary } from '../../extract/extraction';
import type { CueKind, StyleChoice } from '../../model/cue';
import { TableHead } from '../kit/TableHead';
import { languageName } from '../kit/language-name';
import { t } from '../kit/locale';
import { Paged } from '../kit/Paged';
import { KINDS, messages } from './messages';
import styles from './styles.module.css';

interface Props {
  readonly summaries: readonly StyleSummary[];
  readonly languages: readonly string[];
  /** The choices that the summaries were made under, and those made since. */
  readonly stored: readonly StyleChoice[];
  readonly changes: readonly StyleChoice[];
  readonly onChange: (choice: StyleChoice) => void;
}

const HEADS = [messages.style, messages.samples, messages.events, messages.setAside, messages.language, messages.kind];

export function StyleTable({ summaries, ...rest }: Props): ReactNode {
  return (
    <Paged items={summaries}>
      {(shown) => (
        <div className={styles.scroller}>
          <table className={styles.styles}>
            <TableHead headings={HEADS.map(t)} />
            <tbody>
              {shown.map((summary) => (
                <StyleRow key={summary.style} summary={summary} {...rest} />
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Paged>
  );
}

const nameOfLanguage = (code: string): string =>
  code === MIXED ? t(messages.mixed) : code === 'und' ? t(messages.unknown) : languageName(code);

function StyleRow({
  summary,
  languages,
  stored,
  changes,
  onChange,
}: Omit<Props, 'summaries'> & { summary: StyleSummary }): ReactNode {
  const { style, found, kind, events, setAside, samples } = summary;
  const isOwn = (choice: StyleChoice): boolean => choice.style === style && choice.found === found;
  const choice = changes.find(isOwn) ?? stored.find(isOwn) ?? { style, found };
  const name = style || t(messages.noStyle);

  return (
    <tr data-aside={setAside === events} data-changed={changes.some(isOwn)}>
      <th scope="row">{name}</th>
      <td className={styles.samples} lang={found} title={samples.join('\n')}>
        {samples.map((sample) => (
          <span key={sample}>{sample}</span>
        ))}
      </td>
      <td>{formatCount(events)}</td>
      <td>{setAside ? formatCount(setAside) : '–'}</td>
      <td>
        <select
          aria-label={t(messages.languageOf(name))}
          value={choice.language ?? ''}
          onChange={(event) => onChange({ ...choice, language: event.target.value || undefined })}
        >
          <option value="">{t(messages.asFound(nameOfLanguage(found)))}</option>
          {languages.map((code) => (
            <option key={code} value={code}>
              {languageName(code)}
            </option>
          ))}
        </select>
      </td>
      <td>
        <select
          aria-label={t(messages.kindOf(name))}
          value={choice.kind ?? ''}
          onChange={(event) => onChange({ ...choice, kind: (event.target.value as CueKind) || undefined })}
        >
          <option value="">
            {t(stored.find(isOwn)?.kind ? messages.automatic : messages.asFound(t(KINDS[kind])))}
          </option>
          {Object.entries(KINDS).map(([value, label]) => (
            <option key={value} value={value}>
              {t(label)}
            </option>
          ))}
        </select>
      </td>
    </tr>
  );
}
