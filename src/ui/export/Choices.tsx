import { useId, type ReactNode } from 'react';
import styles from './export.module.css';

interface Props<Value> {
  readonly legend: string;
  readonly value: Value;
  readonly options: readonly (readonly [Value, string])[];
  readonly onChange: (value: Value) => void;
  readonly children?: ReactNode;
}

export function Choices<Value extends string>({ legend, value, options, onChange, children }: Props<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.choices}>
      <legend>{legend}</legend>
      {options.map(([option, label]) => (
        <label key={option} className={styles.tick}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {label}
        </label>
      ))}
      {children}
    </fieldset>
  );
}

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
