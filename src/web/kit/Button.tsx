import type { ComponentProps, ReactNode } from 'react';
import styles from './kit.module.css';

export interface ButtonProps extends ComponentProps<'button'> {
  readonly look?: 'primary' | 'quiet' | 'danger';
}

export function Button({ look, className, ...props }: ButtonProps): ReactNode {
  return <button type="button" className={[styles.button, look && styles[look], className].join(' ')} {...props} />;
}
