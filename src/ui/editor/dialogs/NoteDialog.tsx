import { useState, type ReactNode } from 'react';
import { perform } from '../../../app/editor/run';
import { closeDialog } from '../../../app/editor/view';
import { say } from '../../../app/locale';
import { useSession } from '../../../app/session';
import { flag } from '../../../editing/decide';
import { labels } from '../../../editing/phrases';
import type { Episode } from '../../../model/episode';
import { Button } from '../../kit/Button';
import { Field } from '../../kit/Layout';
import { FormDialog } from './FormDialog';
import { words } from './phrases';

function unflag(): void {
  closeDialog();
  perform((context) => flag(context));
}

export function NoteDialog({ episode }: { episode: Episode }): ReactNode {
  const { note } = episode.rows[useSession(({ selection }) => selection.row)];
  const [text, setText] = useState(note?.text ?? '');
  return (
    <FormDialog
      title={say(labels.flag)}
      submit={say(words.flag)}
      onSubmit={() => perform((context) => flag(context, text.trim()))}
      actions={note && <Button onClick={unflag}>{say(words.unflag)}</Button>}
    >
      <Field label={say(words.note)}>
        <input data-autofocus value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
    </FormDialog>
  );
}
