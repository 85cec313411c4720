import type { ReactNode } from 'react';
import { version } from '../../../package.json';
import { LOCALE_NAMES, say, useAppearance } from '../../app/locale';
import { Dialog } from '../kit/Dialog';
import { Field } from '../kit/Layout';
import { NameField } from './NameField';
import { words } from './phrases';

export function SettingsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const appearance = useAppearance();
  const choice = (key: keyof typeof appearance, label: string, options: Record<string, string>): ReactNode => (
    <Field label={label}>
      <select
        value={appearance[key] ?? ''}
        onChange={({ target }) => useAppearance.setState({ [key]: target.value || undefined })}
      >
        <option value="">{say(words.followBrowser)}</option>
        {Object.entries(options).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
  return (
    <Dialog title={say(words.settings)} onClose={onClose}>
      <NameField />
      {choice('theme', say(words.theme), { light: say(words.light), dark: say(words.dark) })}
      {choice('locale', say(words.language), LOCALE_NAMES)}
      <small>
        Awase {version} ·{' '}
        <a href="licences.txt" target="_blank">
          {say(words.licences)}
        </a>
      </small>
    </Dialog>
  );
}
