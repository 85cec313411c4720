import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { foldText, searchTest } from '../../../base/text';
import { selectRow } from '../../../model/change';
import type { Episode } from '../../../model/episode';
import { Dialog } from '../../kit/Dialog';
import { t } from '../../kit/locale';
import { KeyOf } from '../CommandButton';
import { COMMAND_IDS, COMMANDS, type CommandId } from '../commands';
import { goTo, runCommand } from '../state/run';
import { closeDialog } from '../state/view';
import styles from './dialogs.module.css';
import { messages } from './messages';

interface PaletteItem {
  readonly label: string;
  readonly id?: CommandId;
  readonly run: () => void;
}

/** A command is found by its name in any of the three languages, and a row by its number. */
function entriesFor(episode: Episode, typed: string): PaletteItem[] {
  const [query, matches] = [foldText(typed).trim(), searchTest(typed)];
  const commands = COMMAND_IDS.filter((id) => {
    const { label, mode, suits } = COMMANDS[id];
    return !mode && (suits?.(episode) ?? true) && matches(foldText(Object.values(label).join(' ')));
  }).map((id): PaletteItem => ({ id, label: t(COMMANDS[id].label), run: () => runCommand(id) }));
  const opens = ({ label }: PaletteItem) => Number(foldText(label).startsWith(query));
  commands.sort((a, b) => opens(b) - opens(a));
  const row = Number(query) - 1;
  return row in episode.rows
    ? [{ label: t(messages.goToRow(row + 1)), run: () => goTo(selectRow(row)) }, ...commands]
    : commands;
}

function choose(entry?: PaletteItem): void {
  closeDialog();
  entry?.run();
}

const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });

export function Palette({ episode }: { episode: Episode }): ReactNode {
  const [{ typed, active }, setState] = useState({ typed: '', active: 0 });
  const entries = entriesFor(episode, typed);
  const listId = useId();

  function onKeyDown(event: KeyboardEvent): void {
    if (!entries.length) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setState({ typed, active: (active + step + entries.length) % entries.length });
    else if (event.key === 'Enter') choose(entries[active]);
    else return;
    event.preventDefault();
  }

  return (
    <Dialog title={t(COMMANDS.palette.label)} onClose={closeDialog}>
      <input
        data-autofocus
        role="combobox"
        aria-label={t(messages.commandOrRow)}
        aria-expanded
        aria-controls={listId}
        aria-activedescendant={entries.length ? `${listId}-${active}` : undefined}
        placeholder={t(messages.commandOrRow)}
        value={typed}
        onChange={({ target }) => setState({ typed: target.value, active: 0 })}
        onKeyDown={onKeyDown}
      />
      <div role="listbox" id={listId} aria-label={t(COMMANDS.palette.label)} className={styles.palette}>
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
