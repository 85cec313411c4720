import { useState, type ReactNode } from 'react';
import { redecode } from '../../../app/importing/revisions';
import { languageName } from '../../../app/language-name';
import { say } from '../../../app/locale';
import type { Surveyed } from '../../../importing';
import { unreadableLines } from '../../../importing/phrases';
import { EncodingDialog } from './EncodingDialog';
import { words } from './phrases';
import type { Props } from './props';
import styles from './report.module.css';

/** How a file was read. With no `language`, it says which ones the file speaks. */
export function FileFacts({ file, language, run }: Props & { file: Surveyed; language?: string }): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  const voices = [...file.voices].filter(([code]) => code === (language ?? code));
  const facts = voices.flatMap(([code, { dialogue, converted }]) => [
    ...(language ? [] : [languageName(code)]),
    say(words.lines(dialogue)),
    ...(converted ? [say(words.converted)] : []),
  ]);
  return (
    <div className={styles.facts}>
      <button type="button" title={say(words.encodingOf(file.path))} onClick={() => setChoosing(true)}>
        {file.encoding.toUpperCase()}
      </button>
      {['', file.format.toUpperCase(), ...facts].join(' · ')}
      {file.unreadable.length > 0 && (
        <details>
          <summary>{say(unreadableLines(file.unreadable))}</summary>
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
