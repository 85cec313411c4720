import { useId, type ReactNode } from 'react';
import { rename } from '../../app/library';
import { say } from '../../app/locale';
import { oneLine } from '../../model/text';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Field } from '../kit/Layout';
import { words as common } from '../kit/phrases';
import styles from './library.module.css';
import { words } from './phrases';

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
      title={say(words.rename)}
      onClose={onClose}
      actions={
        <Button look="primary" type="submit" form={form}>
          {say(common.save)}
        </Button>
      }
    >
      <form id={form} action={submit} className={styles.shelves}>
        {name !== undefined && (
          <Field label={say(words.episode)}>
            <input name="name" defaultValue={name} {...text} />
          </Field>
        )}
        <Field label={say(words.series)}>
          <input name="series" defaultValue={series} {...text} />
        </Field>
      </form>
    </Dialog>
  );
}
