import type { ComponentProps, ReactNode } from 'react';
import { say } from '../../../app/locale';
import type { Phrase } from '../../../model/phrase';
import { LONGEST_ANSWER } from '../../../review/round/questions';
import { Button } from '../../kit/Button';
import styles from './desk.module.css';
import { useKeys } from './useKeys';

export function Writing({ label, ...props }: ComponentProps<'textarea'> & { label: Phrase }): ReactNode {
  return (
    <label className={styles.sentence}>
      <small>{say(label)}</small>
      <textarea rows={2} maxLength={LONGEST_ANSWER} spellCheck={false} data-enter {...props} />
    </label>
  );
}

interface SubmitProps {
  readonly label: Phrase;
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
      {say(label)} <kbd aria-hidden>↵</kbd>
    </Button>
  );
}
