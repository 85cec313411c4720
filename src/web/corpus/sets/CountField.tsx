import { useState, type ReactNode } from 'react';
import { Field } from '../../kit/Layout';

interface Props {
  readonly label: string;
  readonly value?: number;
  /** Shown while the field is empty. */
  readonly usual?: number | string;
  readonly max: number;
  readonly onChange: (value?: number) => void;
}

/** A whole number. What is typed counts once it is one, and otherwise gives way to the last that was. */
export function CountField({ label, value, usual, max, onChange }: Props): ReactNode {
  const [draft, setDraft] = useState<string>();
  return (
    <Field label={label}>
      <input
        type="number"
        min={0}
        max={max}
        placeholder={usual?.toString()}
        value={draft ?? value ?? ''}
        onChange={({ target }) => {
          setDraft(target.value);
          if (target.validity.valid) onChange(target.value ? target.valueAsNumber : undefined);
        }}
        onBlur={() => setDraft(undefined)}
      />
    </Field>
  );
}
