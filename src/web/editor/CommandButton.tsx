import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../kit/Button';
import { t } from '../kit/locale';
import { COMMANDS, type CommandId } from './commands';
import { shortcutsOf, useKeymap } from './state/keymap';
import { keyCap } from '../kit/keyname';
import { runCommand } from './state/run';

/** The key that a command has now. */
export function KeyOf({ id }: { id: CommandId }): ReactNode {
  const key = useKeymap((keymap) => shortcutsOf(id, keymap).at(0));
  return key && <kbd aria-hidden>{keyCap(key)}</kbd>;
}

/** These decide nothing new, so they may be clicked in quick succession. */
const REPEATING: readonly CommandId[] = [
  'undo',
  'redo',
  'nextDoubtful',
  'cutEarlier',
  'cutLater',
  'cutBack',
  'cutOn',
  'trimEarlier',
  'trimLater',
];

/** A click leaves the focus in the grid, so the next key still goes there. */
export function CommandButton({ id, children, ...button }: { id: CommandId } & ButtonProps): ReactNode {
  return (
    <Button
      look="quiet"
      data-repeats={REPEATING.includes(id) || undefined}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => runCommand(id)}
      {...button}
    >
      {children ?? t(COMMANDS[id].label)}
      <KeyOf id={id} />
    </Button>
  );
}
