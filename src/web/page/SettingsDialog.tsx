import type { ReactNode } from 'react';
import { create } from 'zustand';
import { version } from '../../../package.json';
import { Dialog } from '../kit/Dialog';
import { Field } from '../kit/Layout';
import { LOCALE_NAMES, t, useAppearance } from '../kit/locale';
import { CarryOn } from '../people/CarryOn';
import { messages } from './messages';
import { NameField } from '../people/NameField';

/** Kept outside the component, since a change of language mounts the app afresh. */
export const useSettingsDialog = create<{ isOpen?: boolean; lastChanged?: string }>(() => ({}));

export function SettingsDialog(): ReactNode {
  const { lastChanged } = useSettingsDialog();
  const appearance = useAppearance();
  const choice = (key: keyof typeof appearance, label: string, options: Record<string, string>): ReactNode => (
    <Field label={label}>
      <select
        value={appearance[key] ?? ''}
        data-autofocus={key === lastChanged || undefined}
        onChange={({ target }) => {
          useSettingsDialog.setState({ lastChanged: key });
          useAppearance.setState({ [key]: target.value || undefined });
        }}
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
    <Dialog title={t(messages.settings)} onClose={() => useSettingsDialog.setState({}, true)}>
      <NameField />
      <CarryOn />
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
