import type { ReactNode } from 'react';
import { COMMANDS, type CommandId } from '../../app/editor/commands';
import { keysOf, useKeymap } from '../../app/editor/keymap';
import { keyCap } from '../../app/editor/keyname';
import { runCommand } from '../../app/editor/run';
import { say } from '../../app/locale';
import { Button, type ButtonProps } from '../kit/Button';

/** The key that a command has now. */
export function KeyOf({ id }: { id: CommandId }): ReactNode {
  const key = useKeymap((keymap) => keysOf(id, keymap).at(0));
  return key && <kbd aria-hidden>{keyCap(key)}</kbd>;
}

/** A click leaves the focus in the grid, so the next key still goes there. */
export function CommandButton({ id, children, ...button }: { id: CommandId } & ButtonProps): ReactNode {
  return (
    <Button look="quiet" onMouseDown={(event) => event.preventDefault()} onClick={() => runCommand(id)} {...button}>
      {children ?? say(COMMANDS[id].label)}
      <KeyOf id={id} />
    </Button>
  );
}
