/** Has the browser ask before the page is closed or reloaded. Returns how to stop. */
export function askBeforeLeaving(): () => void {
  const ask = (event: Event): void => event.preventDefault();
  globalThis.addEventListener?.('beforeunload', ask);
  return () => globalThis.removeEventListener?.('beforeunload', ask);
}
