import { useEffect, useRef, type ReactNode } from 'react';
import { Field } from '../kit/Layout';
import { t } from '../kit/locale';
import { giveName, useAnnotator } from './state/annotator';
import { recogniseName } from './state/carry-on';
import { messages } from './messages';

export function NameField(): ReactNode {
  const isTyped = useRef(false);
  function recogniseTyped(): void {
    if (isTyped.current) void recogniseName();
    isTyped.current = false;
  }
  // A dialog may close with the focus still in the field.
  useEffect(() => recogniseTyped, []);
  return (
    <div>
      <Field label={t(messages.yourName)}>
        <input
          value={useAnnotator(({ name }) => name)}
          maxLength={60}
          autoComplete="name"
          onChange={({ target }) => {
            isTyped.current = true;
            giveName(target.value);
          }}
          onBlur={recogniseTyped}
          onKeyDown={({ key }) => key === 'Enter' && recogniseTyped()}
        />
      </Field>
      <small>{t(messages.whyName)}</small>
    </div>
  );
}
