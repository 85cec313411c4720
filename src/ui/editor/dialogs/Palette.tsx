import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { COMMAND_IDS, COMMANDS, type CommandId } from '../../../app/editor/commands';
import { belongsToInputMethod } from '../../../app/editor/keyname';
import { goTo, runCommand } from '../../../app/editor/run';
import { closeDialog } from '../../../app/editor/view';
import { say } from '../../../app/locale';
import { selectRow } from '../../../model/change';
import type { Episode } from '../../../model/episode';
import { Dialog } from '../../kit/Dialog';
import { KeyOf } from '../CommandButton';
import styles from './dialogs.module.css';
import { words } from './phrases';

interface Entry {
  readonly label: string;
  readonly id?: CommandId;
  readonly run: () => void;
}

/** A command is found by its name in any of the three languages, and a row by its number. */
function entriesFor(episode: Episode, typed: string): Entry[] {
  const terms = typed.normalize('NFKC').toLowerCase().split(/\s+/).filter(Boolean);
  const commands = COMMAND_IDS.filter((id) => {
    const { label, mode, suits } = COMMANDS[id];
    const names = Object.values(label).join(' ').toLowerCase();
    return !mode && (suits?.(episode) ?? true) && terms.every((term) => names.includes(term));
  }).map((id): Entry => ({ id, label: say(COMMANDS[id].label), run: () => runCommand(id) }));
  const opens = ({ label }: Entry) => Number(label.toLowerCase().startsWith(terms.join(' ')));
  commands.sort((a, b) => opens(b) - opens(a));
  const row = Number(terms.join(' ')) - 1;
  return row in episode.rows
    ? [{ label: say(words.goToRow(row + 1)), run: () => goTo(selectRow(row)) }, ...commands]
    : commands;
}

function choose(entry?: Entry): void {
  closeDialog();
  entry?.run();
}

const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });

export function Palette({ episode }: { episode: Episode }): ReactNode {
  const [{ typed, active }, setState] = useState({ typed: '', active: 0 });
  const entries = entriesFor(episode, typed);
  const listId = useId();

  function onKeyDown(event: KeyboardEvent): void {
    if (belongsToInputMethod(event.nativeEvent) || !entries.length) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setState({ typed, active: (active + step + entries.length) % entries.length });
    else if (event.key === 'Enter') choose(entries[active]);
    else return;
    event.preventDefault();
  }

  return (
    <Dialog title={say(COMMANDS.palette.label)} onClose={closeDialog}>
      <input
        data-autofocus
        role="combobox"
        aria-label={say(words.commandOrRow)}
        aria-expanded
        aria-controls={listId}
        aria-activedescendant={entries.length ? `${listId}-${active}` : undefined}
        placeholder={say(words.commandOrRow)}
        value={typed}
        onChange={({ target }) => setState({ typed: target.value, active: 0 })}
        onKeyDown={onKeyDown}
      />
      <div role="listbox" id={listId} aria-label={say(COMMANDS.palette.label)} className={styles.palette}>
        {entries.map((entry, index) => (
          <div
            key={entry.id ?? ''}
            ref={index === active ? reveal : undefined}
            role="option"
            id={`${listId}-${index}`}
            aria-selected={index === active}
            onClick={() => choose(entry)}
          >
            {entry.label}
            {entry.id && <KeyOf id={entry.id} />}
          </div>
        ))}
      </div>
    </Dialog>
  );
}
