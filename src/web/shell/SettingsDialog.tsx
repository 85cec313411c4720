import type { ReactNode } from 'react';
import { version } from '../../../package.json';
import { Dialog } from '../kit/Dialog';
import { Field } from '../kit/Layout';
import { LOCALE_NAMES, t, useAppearance } from '../kit/locale';
import { messages } from './messages';
import { NameField } from './NameField';

export function SettingsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const appearance = useAppearance();
  const choice = (key: keyof typeof appearance, label: string, options: Record<string, string>): ReactNode => (
    <Field label={label}>
      <select
        value={appearance[key] ?? ''}
        onChange={({ target }) => useAppearance.setState({ [key]: target.value || undefined })}
      >
        <option value="">{t(messages.followBrowser)}</option>
        {Object.entries(options).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
  return (
    <Dialog title={t(messages.settings)} onClose={onClose}>
      <NameField />
      {choice('theme', t(messages.theme), { light: t(messages.light), dark: t(messages.dark) })}
      {choice('locale', t(messages.language), LOCALE_NAMES)}
      <small>
        Awase {version} ·{' '}
        <a href="licences.txt" target="_blank">
          {t(messages.licences)}
        </a>
      </small>
    </Dialog>
  );
}
