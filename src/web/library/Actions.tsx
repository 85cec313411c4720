import { useState, type ReactNode } from 'react';
import { Button } from '../kit/Button';
import { downloadFile } from '../kit/download';
import { t } from '../kit/locale';
import { notify } from '../kit/notices';
import { HandOutDialog } from '../team/HandOutDialog';
import styles from './library.module.css';
import { messages } from './messages';
import { RenameDialog } from './RenameDialog';
import { deleteEpisodes, restoreEpisodes, sourceFilesOf, type Listing } from './state/library';

interface Props {
  readonly series: string;
  /** Absent for the actions on a whole series. */
  readonly name?: string;
  /** Those on show, which are the ones to hand out or delete. */
  readonly episodes: readonly Listing[];
  /** With those that a filter hides. */
  readonly whole?: readonly Listing[];
}

const isSound = ({ damaged }: Listing): boolean => !damaged;

async function moveToTrash(ids: readonly string[]): Promise<void> {
  const slots = await deleteEpisodes(ids);
  notify(messages.trashed(slots.length), { action: { label: messages.undo, run: () => restoreEpisodes(slots) } });
}

export function Actions({ series, name, episodes, whole = episodes }: Props): ReactNode {
  const [dialog, setDialog] = useState<'rename' | 'handOut'>();
  const close = (): void => setDialog(undefined);
  const subject = name === undefined ? series : `${series} ${name}`;
  const sound = episodes.filter(isSound);
  const isPart = episodes.length < whole.length;
  const action = (key: 'rename' | 'handOut' | 'sources' | 'delete', run: () => void): ReactNode => (
    <Button look="quiet" aria-label={`${t(messages[key])} ${subject}`} onClick={run}>
      {t(messages[key])}
      {isPart && key !== 'rename' && ` (${episodes.length})`}
    </Button>
  );
  const downloadSources = async (): Promise<void> => {
    for (const episode of episodes) (await sourceFilesOf(episode)).forEach(downloadFile);
  };

  return (
    <div className={styles.actions}>
      {sound.length > 0 && action('rename', () => setDialog('rename'))}
      {sound.length > 0 ? action('handOut', () => setDialog('handOut')) : action('sources', downloadSources)}
      {action('delete', () => moveToTrash(episodes.map(({ id }) => id)))}
      {dialog === 'rename' && (
        <RenameDialog ids={whole.filter(isSound).map(({ id }) => id)} series={series} name={name} onClose={close} />
      )}
      {dialog === 'handOut' && <HandOutDialog subject={subject} episodes={sound} onClose={close} />}
    </div>
  );
}
