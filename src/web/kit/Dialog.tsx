import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button } from './Button';
import styles from './kit.module.css';
import { t } from './locale';
import { messages } from './messages';
import { useNoticePlace } from './notices';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly wide?: boolean;
  /** The buttons at its foot. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

const countDialog = (step: number): void => useNoticePlace.setState(({ dialogs }) => ({ dialogs: dialogs + step }));

/** Modal while mounted. The focus goes to the element marked `data-autofocus`, else the first, and back on closing. */
export function Dialog({ title, onClose, wide, actions, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    countDialog(1);
    return () => {
      dialog.close();
      countDialog(-1);
    };
  }, []);

  // Out of its opener's element, whose styles would reach into it.
  return createPortal(
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      className={`${styles.dialog} ${wide ? styles.wide : ''}`}
      // A dismissed file picker sends its own "cancel" up through the dialog.
      onCancel={(event) => event.target === event.currentTarget && onClose()}
    >
      <h2 id={titleId}>{title}</h2>
      <div className={styles.body}>{children}</div>
      {actions && <div className={styles.actions}>{actions}</div>}
      <Button look="quiet" className={styles.close} aria-label={t(messages.close)} onClick={onClose}>
        ✕
      </Button>
    </dialog>,
    document.body,
  );
}
