import { createElement, useEffect, type ComponentType, type ReactNode } from 'react';
import type { Episode } from '../../../model/episode';
import { focusHome } from '../../kit/focus';
import { onDemand } from '../../kit/onDemand';
import { SpotCheckDialog } from '../../quality/SpotCheckDialog';
import { closeDialog, useView, type DialogName } from '../state/view';
import { FindDialog } from './FindDialog';
import { KeysDialog } from './KeysDialog';
import { NoteDialog } from './NoteDialog';
import { Palette } from './Palette';
import { RepeatsDialog } from './RepeatsDialog';
import { ShiftDialog } from './ShiftDialog';

const Export = onDemand(async () => (await import('../../export/ExportDialog')).ExportDialog);
const ReplaceFile = onDemand(async () => (await import('../../import/ReplaceFileDialog')).ReplaceFileDialog);
const Styles = onDemand(async () => (await import('../../styles/StylesDialog')).StylesDialog);

const DIALOGS: Record<DialogName, ComponentType<{ episode: Episode }>> = {
  palette: Palette,
  keys: KeysDialog,
  find: FindDialog,
  note: NoteDialog,
  shift: ShiftDialog,
  spotCheck: ({ episode: { id, series, languages } }) => (
    <SpotCheckDialog languages={languages} series={series} episode={id} onClose={closeDialog} />
  ),
  repeats: RepeatsDialog,
  export: ({ episode }) => <Export episode={episode} onClose={closeDialog} />,
  styles: () => <Styles onClose={closeDialog} />,
  replaceLeft: () => <ReplaceFile side={0} onClose={closeDialog} />,
  replaceRight: () => <ReplaceFile side={1} onClose={closeDialog} />,
};

export function Dialogs({ episode }: { episode: Episode }): ReactNode {
  const name = useView((view) => view.dialog);
  // A closing dialog gives the focus back to the button that opened it, where Enter and Space would open it again.
  useEffect(() => {
    if (!name && document.activeElement instanceof HTMLButtonElement) focusHome();
  }, [name]);
  return name && createElement(DIALOGS[name], { episode });
}
