import { useState, type ReactNode } from 'react';
import { restoreFromTrash, sourceFilesOf, trashEpisodes, type Listing } from '../../app/library';
import { say } from '../../app/locale';
import { notify } from '../../app/notices';
import { Button } from '../kit/Button';
import { downloadFile } from '../kit/download';
import { HandOutDialog } from '../team/HandOutDialog';
import styles from './library.module.css';
import { words } from './phrases';
import { RenameDialog } from './RenameDialog';

interface Props {
  readonly series: string;
  /** Absent for the actions on a whole series. */
  readonly name?: string;
  readonly episodes: readonly Listing[];
}

async function moveToTrash(ids: readonly string[]): Promise<void> {
  const slots = await trashEpisodes(ids);
  notify(words.trashed(slots.length), { action: { label: words.undo, run: () => restoreFromTrash(slots) } });
}

export function Actions({ series, name, episodes }: Props): ReactNode {
  const [dialog, setDialog] = useState<'rename' | 'handOut'>();
  const close = (): void => setDialog(undefined);
  const subject = name === undefined ? series : `${series} ${name}`;
  const sound = episodes.filter(({ damaged }) => !damaged).map(({ id }) => id);
  const action = (key: 'rename' | 'handOut' | 'sources' | 'delete', run: () => void): ReactNode => (
    <Button look="quiet" aria-label={`${say(words[key])} ${subject}`} onClick={run}>
      {say(words[key])}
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
      {dialog === 'rename' && <RenameDialog ids={sound} series={series} name={name} onClose={close} />}
      {dialog === 'handOut' && (
        <HandOutDialog subject={subject} episodes={episodes.filter(({ damaged }) => !damaged)} onClose={close} />
      )}
    </div>
  );
}
