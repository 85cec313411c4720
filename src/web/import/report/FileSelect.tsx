import { useState, type ReactNode } from 'react';
import type { Survey } from '../../../importing';
import { shortPathOf } from '../../../importing/names';
import { t } from '../../kit/locale';
import { messages } from './messages';
import styles from './report.module.css';

interface Props {
  readonly label: string;
  readonly survey: Survey;
  readonly language: string;
  readonly file?: number;
  readonly onChoose: (file: number) => void;
}

/** One of the files in a language. Only the select in use lists them: a table of hundreds has hundreds of selects. */
export function FileSelect({ label, survey: { files }, language, file, onChoose }: Props): ReactNode {
  const [inUse, setInUse] = useState(false);
  const offered = inUse ? files.filter(({ voices }) => voices.has(language)) : files.filter(({ id }) => id === file);
  // A select cuts a long name before its episode number, so it lies unseen over text that wraps.
  return (
    <div className={styles.select}>
      <span aria-hidden>{file === undefined ? t(messages.pairWith) : shortPathOf(files[file].path)}</span>
      <select
        aria-label={label}
        title={file === undefined ? undefined : files[file].path}
        value={file ?? ''}
        onPointerDown={() => setInUse(true)}
        onFocus={() => setInUse(true)}
        onBlur={() => setInUse(false)}
        onChange={({ target }) => onChoose(Number(target.value))}
      >
        {file === undefined && <option value="">{t(messages.pairWith)}</option>}
        {offered.map(({ id, path }) => (
          <option key={id} value={id}>
            {shortPathOf(path)}
          </option>
        ))}
      </select>
    </div>
  );
}
