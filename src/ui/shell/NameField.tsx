import type { ReactNode } from 'react';
import { giveName, useAnnotator } from '../../app/annotator';
import { say } from '../../app/locale';
import { Field } from '../kit/Layout';
import { words } from './phrases';

export function NameField(): ReactNode {
  return (
    <div>
      <Field label={say(words.yourName)}>
        <input
          value={useAnnotator(({ name }) => name)}
          maxLength={60}
          autoComplete="name"
          onChange={({ target }) => giveName(target.value)}
        />
      </Field>
      <small>{say(words.whyName)}</small>
    </div>
  );
}
