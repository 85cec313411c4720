import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Message } from '../../../base/message';
import { isOut, type HandOuts } from '../../../services/team/hand-outs';
import { Button } from '../../kit/Button';
import { downloadFile } from '../../kit/download';
import { t } from '../../kit/locale';
import { notify } from '../../kit/notices';
import { onDemand } from '../../kit/onDemand';
import { DoubtsButton } from '../../queue/QueueButton';
import { HandOutDialog } from '../HandOutDialog';
import { messages as library } from '../messages';
import { messages as realigning } from '../realign/messages';
import { RenameDialog } from '../RenameDialog';
import { sourceFilesOf, type Listing } from '../../listings/state/listings';
import { deleteEpisodes, restoreEpisodes } from '../state/trash';
import { proposeRealigning, realignJob } from '../state/realign';
import { clearSelection, recall } from '../state/table';
import { messages } from './messages';
import styles from './table.module.css';

const ExportDialog = onDemand(async () => (await import('../../export/ExportDialog')).ExportDialog);
const ThresholdDialog = onDemand(async () => (await import('../../threshold/ThresholdDialog')).ThresholdDialog);

interface Props {
  readonly selection: readonly Listing[];
  readonly listings: readonly Listing[];
  readonly handOuts: HandOuts;
}

const idsOf = (listings: readonly Listing[]): string[] => listings.map(({ id }) => id);

async function moveToTrash(ids: readonly string[]): Promise<void> {
  clearSelection();
  const slots = await deleteEpisodes(ids);
  notify(library.trashed(slots.length), { action: { label: library.undo, run: () => restoreEpisodes(slots) } });
}

async function downloadSources(listings: readonly Listing[]): Promise<void> {
  for (const listing of listings) (await sourceFilesOf(listing)).forEach(downloadFile);
}

/** What can be done to the selected episodes. */
export function SelectionBar({ selection, listings, handOuts }: Props): ReactNode {
  const [dialog, setDialog] = useState<'handOut' | 'export' | 'threshold' | 'rename'>();
  const close = (): void => setDialog(undefined);
  const isRealigning = useStore(realignJob, ({ running }) => running);
  const [sound, damaged] = [selection.filter((one) => !one.damaged), selection.filter((one) => one.damaged)];
  const [{ series, name }] = selection;
  const isOneSeries = selection.every((one) => one.series === series);
  const action = (label: Message, isOffered: boolean, run: () => void): ReactNode =>
    isOffered && <Button onClick={run}>{t(label)}</Button>;

  return (
    <div role="group" aria-label={t(messages.actions)} className={styles.selection}>
      <strong>{t(messages.selected(selection.length))}</strong>
      {listings.length > 1 && <DoubtsButton listings={sound} />}
      {action(library.handOut, sound.length > 0, () => setDialog('handOut'))}
      {action(
        messages.recall,
        selection.some(({ id }) => handOuts.get(id)?.some(isOut)),
        () => recall(idsOf(selection)),
      )}
      {action(messages.export, sound.length > 0, () => setDialog('export'))}
      {action(realigning.realign, sound.length > 0 && !isRealigning, () => proposeRealigning(idsOf(sound)))}
      {action(messages.threshold, sound.length > 0, () => setDialog('threshold'))}
      {action(library.rename, sound.length > 0 && isOneSeries, () => setDialog('rename'))}
      {action(library.sources, damaged.length > 0, () => downloadSources(damaged))}
      {action(library.delete, true, () => moveToTrash(idsOf(selection)))}
      <Button look="quiet" aria-label={t(messages.clear)} onClick={clearSelection}>
        ✕
      </Button>
      {dialog === 'handOut' && (
        <HandOutDialog episodes={sound} listings={listings} handOuts={handOuts} onClose={close} />
      )}
      {dialog === 'export' && <ExportDialog selection={sound} onClose={close} />}
      {dialog === 'threshold' && (
        <ThresholdDialog subject={t(library.episodes(sound.length))} ids={idsOf(sound)} onClose={close} />
      )}
      {dialog === 'rename' && (
        <RenameDialog
          ids={idsOf(sound)}
          series={series}
          name={selection.length === 1 ? name : undefined}
          onClose={close}
        />
      )}
    </div>
  );
}
