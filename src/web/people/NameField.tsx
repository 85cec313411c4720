import type { ReactNode } from 'react';
import { Field } from '../kit/Layout';
import { t } from '../kit/locale';
import { giveName, useAnnotator } from './state/annotator';
import { messages } from './messages';

export function NameField(): ReactNode {
  return (
    <div>
      <Field label={t(messages.yourName)}>
        <input
          value={useAnnotator(({ name }) => name)}
          maxLength={60}
          autoComplete="name"
          onChange={({ target }) => giveName(target.value)}
        />
      </Field>
      <small>{t(messages.whyName)}</small>
    </div>
  );
}
