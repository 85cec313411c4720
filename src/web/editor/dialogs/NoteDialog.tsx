import { useState, type ReactNode } from 'react';
import { flag } from '../../../editing/decide';
import { labels } from '../../../editing/messages';
import type { Episode } from '../../../model/episode';
import { isFlagged, noteText } from '../../../model/marks';
import { Button } from '../../kit/Button';
import { Field } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { useSession } from '../../session';
import { perform } from '../state/run';
import { closeDialog } from '../state/view';
import { FormDialog } from './FormDialog';
import { messages } from './messages';

function unflag(): void {
  closeDialog();
  perform((context) => flag(context));
}

export function NoteDialog({ episode }: { episode: Episode }): ReactNode {
  const row = episode.rows[useSession(({ selection }) => selection.row)];
  const [text, setText] = useState(noteText(row));
  return (
    <FormDialog
      title={t(labels.flag)}
      submit={t(messages.flag)}
      onSubmit={() => perform((context) => flag(context, text.trim()))}
      actions={isFlagged(row) && <Button onClick={unflag}>{t(messages.unflag)}</Button>}
    >
      <Field label={t(messages.note)}>
        <input data-autofocus value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
    </FormDialog>
  );
}
