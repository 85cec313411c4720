import { useId, useState, type ReactNode } from 'react';
import { oneLine } from '../../../model/text';
import type { Renaming } from '../../../services/importing/revisions';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { useJob } from '../../kit/jobs';
import { Field } from '../../kit/Layout';
import { t } from '../../kit/locale';
import { messages as common } from '../../kit/messages';
import { NameInput } from '../../kit/NameInput';
import { Notice } from '../../kit/Notice';
import { rename } from '../state/revisions';
import { messages } from './messages';
import styles from './report.module.css';

const FIELDS = [
  ['name', messages.episode],
  ['series', messages.series],
] as const;

function RenameDialog({ title, onClose }: { title: Renaming; onClose: () => void }): ReactNode {
  const form = useId();
  const [typed, setTyped] = useState(title);
  const { run, failure } = useJob();
  const tidied = { series: oneLine(typed.series), ...(typed.name && { name: oneLine(typed.name) }) };
  const save = (
    <Button look="primary" type="submit" form={form}>
      {t(common.save)}
    </Button>
  );
  return (
    <Dialog title={t(messages.rename)} onClose={onClose} actions={save}>
      <form id={form} className={styles.fields} action={() => void run(() => rename(title, tidied).then(onClose))}>
        {FIELDS.filter(([key]) => key in title).map(([key, label]) => (
          <Field key={key} label={t(label)}>
            <NameInput value={typed[key]} onChange={(value) => setTyped({ ...typed, [key]: value })} />
          </Field>
        ))}
        {failure && <Notice tone="error">{t(failure)}</Notice>}
      </form>
    </Dialog>
  );
}

export function RenameButton({ title, disabled }: { title: Renaming; disabled: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        look="quiet"
        disabled={disabled}
        aria-label={`${t(messages.rename)}: ${Object.values(title).join(' ')}`}
        onClick={() => setOpen(true)}
      >
        {t(messages.rename)}
      </Button>
      {isOpen && <RenameDialog title={title} onClose={() => setOpen(false)} />}
    </>
  );
}
