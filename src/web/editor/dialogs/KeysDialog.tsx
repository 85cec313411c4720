import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { t } from '../../kit/locale';
import { notify } from '../../kit/notices';
import { COMMANDS, GROUPS, type CommandId } from '../commands';
import { shortcutsOf, rebind, resetKeys, useKeymap } from '../state/keymap';
import { keyCap, keyName } from '../../kit/keyname';
import { closeDialog } from '../state/view';
import styles from './dialogs.module.css';
import { messages } from './messages';

function Binding({ id }: { id: CommandId }): ReactNode {
  const keys = shortcutsOf(id, useKeymap());
  const [isListening, setIsListening] = useState(false);

  function onKeyDown(event: KeyboardEvent): void {
    const key = keyName(event);
    // Tab and Escape stay the ways out.
    if (!isListening || !key || key.endsWith('Tab')) return;
    event.preventDefault();
    setIsListening(false);
    const loser = key !== 'Escape' && rebind(id, key);
    if (loser) notify(messages.keyTaken(keyCap(key), COMMANDS[loser].label));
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
      <span>{t(COMMANDS[id].label)}</span>
      {isListening ? (
        <b role="status">{t(messages.pressKey)}</b>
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
      title={t(COMMANDS.keys.label)}
      onClose={closeDialog}
      actions={<Button onClick={resetKeys}>{t(messages.resetKeys)}</Button>}
    >
      <small>{t(messages.rebindHint)}</small>
      <div className={styles.keys}>
        {GROUPS.map(({ title, ids }) => (
          <section key={title.en}>
            <h3>{t(title)}</h3>
            {ids.map((id) => (
              <Binding key={id} id={id} />
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
