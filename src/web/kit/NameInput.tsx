import type { ReactNode } from 'react';

interface Props {
  readonly value?: string;
  readonly onChange: (value: string) => void;
}

/** The name of a series or an episode, which cannot be blank. */
export const NameInput = ({ value, onChange }: Props): ReactNode => (
  <input required pattern=".*\S.*" maxLength={200} value={value} onChange={({ target }) => onChange(target.value)} />
);
