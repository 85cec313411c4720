import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { COMMANDS, GROUPS, type CommandId } from '../../../app/editor/commands';
import { keysOf, rebind, resetKeys, useKeymap } from '../../../app/editor/keymap';
import { keyCap, keyName } from '../../../app/editor/keyname';
import { closeDialog } from '../../../app/editor/view';
import { say } from '../../../app/locale';
import { notify } from '../../../app/notices';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import styles from './dialogs.module.css';
import { words } from './phrases';

function Binding({ id }: { id: CommandId }): ReactNode {
  const keys = keysOf(id, useKeymap());
  const [isListening, setIsListening] = useState(false);

  function onKeyDown(event: KeyboardEvent): void {
    const key = keyName(event);
    // Tab and Escape stay the ways out.
    if (!isListening || !key || key.endsWith('Tab')) return;
    event.preventDefault();
    setIsListening(false);
    const loser = key !== 'Escape' && rebind(id, key);
    if (loser) notify(words.keyTaken(keyCap(key), COMMANDS[loser].label));
  }

  return (
    <button
      type="button"
      className={styles.binding}
      data-autofocus
      onClick={() => setIsListening(true)}
      onBlur={() => setIsListening(false)}
      onKeyDown={onKeyDown}
    >
      <span>{say(COMMANDS[id].label)}</span>
      {isListening ? (
        <b role="status">{say(words.pressKey)}</b>
      ) : (
        keys.slice(0, 2).map((key) => <kbd key={key}>{keyCap(key)}</kbd>)
      )}
    </button>
  );
}

export function KeysDialog(): ReactNode {
  return (
    <Dialog
      wide
      title={say(COMMANDS.keys.label)}
      onClose={closeDialog}
      actions={<Button onClick={resetKeys}>{say(words.resetKeys)}</Button>}
    >
      <small>{say(words.rebindHint)}</small>
      <div className={styles.keys}>
        {GROUPS.map(({ title, ids }) => (
          <section key={title.en}>
            <h3>{say(title)}</h3>
            {ids.map((id) => (
              <Binding key={id} id={id} />
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
