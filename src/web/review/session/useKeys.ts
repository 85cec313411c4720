import { useEffectEvent, useLayoutEffect } from 'react';

export const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.matches('input, textarea, select');

/** Hands on the plain keys of the whole page. `handle` says whether it used one. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    // Safari ends a composition before the Enter that confirms it, which only the key code still shows.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (isModified || isComposing || event.defaultPrevented || document.querySelector('dialog[open]')) return;
    if (handle(event)) event.preventDefault();
  });
  useLayoutEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
