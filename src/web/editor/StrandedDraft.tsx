import type { FocusEvent, ReactNode } from 'react';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Field } from '../kit/Layout';
import { t } from '../kit/locale';
import { notifyFailure } from '../kit/notices';
import { messages } from './messages';
import { useStrandedDraft } from './state/view';

const close = (): void => useStrandedDraft.setState({ text: undefined });

const toEnd = ({ target }: FocusEvent<HTMLTextAreaElement>): void => void (target.selectionStart = target.value.length);

/** It takes the focus, so that the keys that follow are still text and not commands. */
export function StrandedDraft(): ReactNode {
  const { text } = useStrandedDraft();
  if (text === undefined) return null;
  const copy = async (): Promise<void> => navigator.clipboard.writeText(text);
  return (
    <Dialog
      title={t(messages.rowGone)}
      onClose={close}
      actions={
        <Button look="primary" onClick={() => copy().then(close, notifyFailure)}>
          {t(messages.copyAndClose)}
        </Button>
      }
    >
      <Field label={t(messages.unsavedText)}>
        <textarea
          data-autofocus
          value={text}
          onFocus={toEnd}
          onChange={({ target }) => useStrandedDraft.setState({ text: target.value })}
        />
      </Field>
    </Dialog>
  );
}
