import { useState, type ReactNode } from 'react';
import type { Surveyed } from '../../../importing';
import { unreadableLines } from '../../../importing/messages';
import { languageName } from '../../kit/language-name';
import { t } from '../../kit/locale';
import { redecode } from '../state/revisions';
import { EncodingDialog } from './EncodingDialog';
import { messages } from './messages';
import type { Props } from './props';
import styles from './report.module.css';

/** How a file was read. With no `language`, it says which ones the file speaks. */
export function FileFacts({ file, language, run }: Props & { file: Surveyed; language?: string }): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  const voices = [...file.voices].filter(([code]) => code === (language ?? code));
  const facts = voices.flatMap(([code, { dialogue, converted }]) => [
    ...(language ? [] : [languageName(code)]),
    t(messages.lines(dialogue)),
    ...(converted ? [t(messages.converted)] : []),
  ]);
  return (
    <div className={styles.facts}>
      <button type="button" title={t(messages.encodingOf(file.path))} onClick={() => setChoosing(true)}>
        {file.encoding.toUpperCase()}
      </button>
      {['', file.format.toUpperCase(), ...facts].join(' · ')}
      {file.unreadable.length > 0 && (
        <details>
          <summary>{t(unreadableLines(file.unreadable))}</summary>
          {file.unreadable.map(({ line, text }, at) => (
            <code key={at}>
              {line}: {text}
            </code>
          ))}
        </details>
      )}
      {isChoosing && (
        <EncodingDialog
          file={file}
          onChoose={(encoding) => run(redecode(file.id, encoding))}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}
