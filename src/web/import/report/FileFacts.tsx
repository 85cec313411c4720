import { useState, type ReactNode } from 'react';
import { unreadableLines } from '../../../importing/messages';
import type { FileView } from '../../../services/importing/report';
import { languageName } from '../../kit/language-name';
import { t } from '../../kit/locale';
import { redecode } from '../state/revisions';
import { EncodingDialog } from './EncodingDialog';
import { messages } from './messages';
import type { Props } from './props';
import styles from './report.module.css';

/** How a file was read, which opens the choice of its encoding. With no `language`, it says which ones the file has. */
export function FileFacts({ file, language, run, busy }: Props & { file: FileView; language?: string }): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  const tracks = file.tracks.filter((track) => track.language === (language ?? track.language));
  const facts = tracks.flatMap(({ language: code, dialogue, converted }) => [
    ...(language ? [] : [languageName(code)]),
    t(messages.lines(dialogue)),
    ...(converted ? [t(messages.converted)] : []),
  ]);
  // The others are guessed, and so worth a look.
  if (!/^utf/i.test(file.encoding) || !facts.length) facts.push(file.encoding.toUpperCase());
  return (
    <div className={styles.facts}>
      <button type="button" disabled={busy} title={t(messages.encodingOf(file.path))} onClick={() => setChoosing(true)}>
        {facts.join(' · ')}
      </button>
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
