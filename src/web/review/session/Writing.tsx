import type { ComponentProps, ReactNode } from 'react';
import type { Message } from '../../../base/message';
import { LONGEST_ANSWER } from '../../../review/round/questions';
import { Button } from '../../kit/Button';
import { t } from '../../kit/locale';
import styles from './session.module.css';
import { useKeys } from './useKeys';

export function Writing({ label, ...props }: ComponentProps<'textarea'> & { label: Message }): ReactNode {
  return (
    <label className={styles.sentence}>
      <small>{t(label)}</small>
      <textarea rows={2} maxLength={LONGEST_ANSWER} spellCheck={false} data-enter {...props} />
    </label>
  );
}

interface SubmitProps {
  readonly label: Message;
  readonly disabled?: boolean;
  readonly onSubmit: () => void;
}

/** Enter presses it from the page itself and from whatever is marked `data-enter`. */
export function Submit({ label, disabled, onSubmit }: SubmitProps): ReactNode {
  useKeys(({ key, target, repeat }) => {
    if (key !== 'Enter' || !(target instanceof Element && target.matches('body, [data-enter]'))) return false;
    if (!disabled && !repeat) onSubmit();
    return true;
  });
  return (
    <Button look="primary" className={styles.submit} disabled={disabled} onClick={onSubmit}>
      {t(label)} <kbd aria-hidden>↵</kbd>
    </Button>
  );
}
