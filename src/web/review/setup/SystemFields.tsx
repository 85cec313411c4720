import type { ReactNode } from 'react';
import { Button } from '../../kit/Button';
import { FileButton } from '../../kit/FileButton';
import { Inline } from '../../kit/Layout';
import { formatTime, t } from '../../kit/locale';
import { messages, SYSTEM_FILE_WORDS } from './messages';

export interface SystemFiles {
  readonly test: File[];
  /** Each is called by its file's name until the lead gives it another. */
  readonly outputs: { readonly file: File; readonly name: string }[];
}

export function SystemFields({
  files,
  onChange,
}: {
  files: SystemFiles;
  onChange: (files: SystemFiles) => void;
}): ReactNode {
  const { test, outputs } = files;
  const setOutputs = (changed: SystemFiles['outputs']): void => onChange({ test, outputs: changed });
  return (
    <>
      <div>
        <Inline>
          <FileButton multiple onFiles={(chosen) => onChange({ test: chosen, outputs })}>
            {t(SYSTEM_FILE_WORDS.test.choose)}
          </FileButton>
          <span role="status">{test.map(({ name }) => name).join(', ')}</span>
        </Inline>
        <small>{t(SYSTEM_FILE_WORDS.test.help)}</small>
      </div>
      <div>
        <Inline>
          <FileButton
            multiple
            onFiles={(chosen) => setOutputs([...outputs, ...chosen.map((file) => ({ file, name: file.name }))])}
          >
            {t(SYSTEM_FILE_WORDS.outputs.choose)}
          </FileButton>
        </Inline>
        <small>{t(SYSTEM_FILE_WORDS.outputs.help)}</small>
      </div>
      {outputs.map(({ file, name }, at) => (
        <Inline key={at}>
          <input
            aria-label={t(messages.systemName(at + 1))}
            required
            maxLength={100}
            value={name}
            onChange={({ target }) => setOutputs(outputs.with(at, { file, name: target.value }))}
          />
          <small>{formatTime(file.lastModified)}</small>
          <Button look="quiet" onClick={() => setOutputs(outputs.toSpliced(at, 1))}>
            {t(messages.removeSystem)}
          </Button>
        </Inline>
      ))}
    </>
  );
}
