import { useId, useState, type ReactNode } from 'react';
import type { Message } from '../../base/message';
import { oneLine } from '../../model/text';
import { findNameClash, findSeries } from '../../services/library/rename';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Field } from '../kit/Layout';
import { t } from '../kit/locale';
import { messages as common } from '../kit/messages';
import { NameInput } from '../kit/NameInput';
import { Notice } from '../kit/Notice';
import styles from './library.module.css';
import { messages } from './messages';
import { rename, useListings } from '../listings/state/listings';

interface Props {
  readonly ids: readonly string[];
  readonly series: string;
  readonly name?: string;
  readonly onClose: () => void;
}

export function RenameDialog({ ids, series, name, onClose }: Props): ReactNode {
  const form = useId();
  const [typed, setTyped] = useState({ series, name });
  const names = { series: oneLine(typed.series), ...(typed.name !== undefined && { name: oneLine(typed.name) }) };
  const listings = useListings() ?? [];
  const taken = findNameClash(listings, ids, names);
  // Two series cannot be told apart again, so Enter alone does not merge them.
  const merged = name === undefined && names.series !== series ? findSeries(listings, ids, names.series) : undefined;
  const save = (): Promise<void> => rename(ids, series, names).then(onClose);

  const field = (key: 'series' | 'name', label: Message): ReactNode => (
    <Field label={t(label)}>
      <NameInput value={typed[key]} onChange={(value) => setTyped({ ...typed, [key]: value })} />
    </Field>
  );
  const actions = (
    <>
      {merged && !taken && <Button onClick={save}>{t(messages.merge)}</Button>}
      <Button look="primary" type="submit" form={form} disabled={Boolean(taken || merged)}>
        {t(common.save)}
      </Button>
    </>
  );
  return (
    <Dialog title={t(messages.rename)} onClose={onClose} actions={actions}>
      <form id={form} action={save} className={styles.form}>
        {name !== undefined && field('name', messages.episode)}
        {field('series', messages.series)}
      </form>
      {taken && <Notice tone="error">{t(taken)}</Notice>}
      {merged && !taken && <Notice tone="warning">{t(messages.seriesExists(merged))}</Notice>}
    </Dialog>
  );
}
