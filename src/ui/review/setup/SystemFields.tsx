import type { ReactNode } from 'react';
import { say } from '../../../app/locale';
import { FileButton } from '../../kit/FileButton';
import { Inline } from '../../kit/Layout';
import { SYSTEM_FILE_WORDS } from './phrases';

const ROLES = ['test', 'outputs'] as const;

export type SystemFiles = Readonly<Record<(typeof ROLES)[number], File[]>>;

export function SystemFields({
  files,
  onChange,
}: {
  files: SystemFiles;
  onChange: (files: SystemFiles) => void;
}): ReactNode {
  return ROLES.map((role) => (
    <div key={role}>
      <Inline>
        <FileButton multiple onFiles={(chosen) => onChange({ ...files, [role]: chosen })}>
          {say(SYSTEM_FILE_WORDS[role].choose)}
        </FileButton>
        <span role="status">{files[role].map(({ name }) => name).join(', ')}</span>
      </Inline>
      <small>{say(SYSTEM_FILE_WORDS[role].help)}</small>
    </div>
  ));
}
