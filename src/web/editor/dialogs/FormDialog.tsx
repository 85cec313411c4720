import { useId, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { mayEdit } from '../../session';
import { closeDialog } from '../state/view';
import styles from './dialogs.module.css';

interface Props extends Omit<ComponentProps<typeof Dialog>, 'onClose'> {
  readonly submit: string;
  readonly onSubmit: () => void;
}

/** A dialog that Enter submits and closes. */
export function FormDialog({ submit, onSubmit, actions, children, ...dialog }: Props): ReactNode {
  const id = useId();
  const buttons = (
    <>
      {actions}
      <Button look="primary" type="submit" form={id}>
        {submit}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} onClose={closeDialog} actions={buttons}>
      <form
        id={id}
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          // What was typed stays while another tab has the episode.
          if (!mayEdit()) return;
          closeDialog();
          onSubmit();
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
