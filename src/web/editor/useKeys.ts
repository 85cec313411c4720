import { useEffect } from 'react';
import { select, useSession } from '../session';
import { keyName } from '../kit/keyname';
import { keepIfHolding, releaseKeys } from './state/held-keys';
import { pressKey } from './state/run';
import { useView } from './state/view';

const OWN_KEYS = 'input, textarea, select, video, dialog, [role=menu]';

function onKeyDown(event: KeyboardEvent): void {
  const target = event.target as Element;
  const key = keyName(event);
  if (!key || event.isComposing || event.defaultPrevented || target.closest(OWN_KEYS)) return;
  // A dialog may be open with the focus nowhere, or still be loading.
  if (useView.getState().dialog) return;
  if (['Enter', 'Space'].includes(key) && target.closest('button, a, summary')) return;
  if (key === 'Ctrl+C' && getSelection()?.toString()) return;
  // The draft's row has scrolled away. Selecting it anew brings it back, and what is typed goes there.
  if (useView.getState().tool?.is === 'draft') return select({ ...useSession.getState().selection });
  if (pressKey(key)) event.preventDefault();
}

/** What follows a key that opens a field or a dialog was meant as text, and must not run as commands. */
function pressHeldKeys(): void {
  for (const key of releaseKeys()) {
    const { dialog, tool } = useView.getState();
    if (dialog || tool?.is === 'draft') return;
    if (!keepIfHolding(key)) pressKey(key);
  }
}

/** Keys reach the commands from anywhere on the screen but a field, a dialog or a menu. */
export function useKeys(): void {
  useEffect(() => {
    pressHeldKeys();
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
