import { createElement, lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { closeDialog, useView, type DialogName } from '../../../app/editor/view';
import type { Episode } from '../../../model/episode';
import { FindDialog } from './FindDialog';
import { KeysDialog } from './KeysDialog';
import { NoteDialog } from './NoteDialog';
import { Palette } from './Palette';
import { RepeatsDialog } from './RepeatsDialog';
import { ShiftDialog } from './ShiftDialog';
import { SpotCheck } from './SpotCheck';

const ReplaceFile = lazy(async () => ({ default: (await import('../../import/ReplaceFileDialog')).ReplaceFileDialog }));

const Styles = lazy(async () => ({ default: (await import('../../styles/StylesDialog')).StylesDialog }));

const DIALOGS: Partial<Record<DialogName, ComponentType<{ episode: Episode }>>> = {
  palette: Palette,
  keys: KeysDialog,
  find: FindDialog,
  note: NoteDialog,
  shift: ShiftDialog,
  spotCheck: SpotCheck,
  repeats: RepeatsDialog,
  styles: () => <Styles onClose={closeDialog} />,
  replaceLeft: () => <ReplaceFile side={0} onClose={closeDialog} />,
  replaceRight: () => <ReplaceFile side={1} onClose={closeDialog} />,
};

export function Dialogs({ episode }: { episode: Episode }): ReactNode {
  const name = useView((view) => view.dialog);

  return <Suspense>{name && createElement(DIALOGS[name]!, { episode })}</Suspense>;
}
