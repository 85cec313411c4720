import { useId, type ReactNode } from 'react';
import { Field } from '../kit/Layout';
import styles from './export.module.css';

interface Props<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [Value, string])[];
  readonly onChange: (value: Value) => void;
  readonly children?: ReactNode;
}

export function Choices<Value extends string>({ label, value, options, onChange, children }: Props<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.choices}>
      <legend>{label}</legend>
      {options.map(([option, text]) => (
        <label key={option} className={styles.tick}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
      {children}
    </fieldset>
  );
}

/** The same choice in less room. */
export const Select = <Value,>({ label, value, options, onChange }: Omit<Props<Value>, 'children'>): ReactNode => (
  <Field label={label}>
    <select
      value={options.findIndex(([option]) => option === value)}
      onChange={({ target }) => onChange(options[target.selectedIndex][0])}
    >
      {options.map(([, text], at) => (
        <option key={at} value={at}>
          {text}
        </option>
      ))}
    </select>
  </Field>
);

interface TickProps {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly disabled?: boolean;
  readonly children: ReactNode;
}

export const Tick = ({ children, onChange, ...input }: TickProps): ReactNode => (
  <label className={styles.tick}>
    <input type="checkbox" {...input} onChange={({ target }) => onChange(target.checked)} />
    {children}
  </label>
);
