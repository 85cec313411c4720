import type { ReactNode } from 'react';
import { FileButton } from '../../kit/FileButton';
import { Inline } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { SYSTEM_FILE_WORDS } from './messages';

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
          {t(SYSTEM_FILE_WORDS[role].choose)}
        </FileButton>
        <span role="status">{files[role].map(({ name }) => name).join(', ')}</span>
      </Inline>
      <small>{t(SYSTEM_FILE_WORDS[role].help)}</small>
    </div>
  ));
}
