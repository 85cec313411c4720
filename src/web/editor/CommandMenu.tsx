import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { t } from '../kit/locale';
import { useSession } from '../session';
import { KeyOf } from './CommandButton';
import { COMMANDS, type CommandId } from './commands';
import styles from './editor.module.css';
import { messages } from './messages';
import { runCommand } from './state/run';

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Props {
  readonly ids: readonly CommandId[];
  readonly at: Point;
  /** Whether `at` is its lower corner. */
  readonly opensUp?: boolean;
  readonly onClose: () => void;
}

const MARGIN = 8;

export function CommandMenu({ ids, at, opensUp, onClose }: Props): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const episode = useSession((session) => session.episode);
  const suitable = ids.filter((id) => episode && (COMMANDS[id].suits?.(episode) ?? true));
  useLayoutEffect(() => {
    const menu = ref.current!;
    const opener = document.activeElement as HTMLElement;
    const top = opensUp ? at.y - menu.offsetHeight : at.y;
    menu.style.left = `${Math.max(0, Math.min(at.x, innerWidth - menu.offsetWidth - MARGIN))}px`;
    menu.style.top = `${Math.max(0, Math.min(top, innerHeight - menu.offsetHeight - MARGIN))}px`;
    menu.querySelector('button')?.focus();
    return () => {
      if (menu.contains(document.activeElement)) opener.focus({ preventScroll: true });
    };
  }, [at, opensUp]);

  function onKeyDown(event: KeyboardEvent): void {
    const items = [...ref.current!.querySelectorAll('button')];
    const now = items.indexOf(event.target as HTMLButtonElement);
    const next = { ArrowDown: now + 1, ArrowUp: now - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) items.at(next % items.length)?.focus();
    else if (['Escape', 'Tab'].includes(event.key)) onClose();
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={ref}
      role="menu"
      aria-label={t(messages.commands)}
      className={styles.menu}
      onKeyDown={onKeyDown}
      onMouseDown={(event) => event.preventDefault()}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || onClose()}
    >
      {suitable.map((id) => (
        <button
          key={id}
          type="button"
          role="menuitem"
          onClick={() => {
            onClose();
            runCommand(id);
          }}
        >
          {t(COMMANDS[id].label)}
          <KeyOf id={id} />
        </button>
      ))}
    </div>
  );
}
