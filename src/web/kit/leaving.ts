/** Has the browser ask before the page is closed or reloaded, if there is work to lose. Returns how to stop. */
export function askBeforeLeaving(hasWork = (): boolean => true): () => void {
  const ask = (event: Event): void => void (hasWork() && event.preventDefault());
  globalThis.addEventListener?.('beforeunload', ask);
  return () => globalThis.removeEventListener?.('beforeunload', ask);
}
