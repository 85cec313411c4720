import { useId, type ReactNode } from 'react';
import { oneLine } from '../../model/text';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Field } from '../kit/Layout';
import { t } from '../kit/locale';
import { messages as common } from '../kit/messages';
import styles from './library.module.css';
import { messages } from './messages';
import { rename } from './state/library';

interface Props {
  readonly ids: readonly string[];
  readonly series: string;
  readonly name?: string;
  readonly onClose: () => void;
}

export function RenameDialog({ ids, series, name, onClose }: Props): ReactNode {
  const form = useId();
  function submit(data: FormData): void {
    const typed = (field: string): string => oneLine(String(data.get(field)));
    void rename(ids, series, { series: typed('series'), ...(name !== undefined && { name: typed('name') }) }).then(
      onClose,
    );
  }
  const text = { required: true, pattern: '.*\\S.*', maxLength: 200 };
  return (
    <Dialog
      title={t(messages.rename)}
      onClose={onClose}
      actions={
        <Button look="primary" type="submit" form={form}>
          {t(common.save)}
        </Button>
      }
    >
      <form id={form} action={submit} className={styles.shelves}>
        {name !== undefined && (
          <Field label={t(messages.episode)}>
            <input name="name" defaultValue={name} {...text} />
          </Field>
        )}
        <Field label={t(messages.series)}>
          <input name="series" defaultValue={series} {...text} />
        </Field>
      </form>
    </Dialog>
  );
}
