// One tab at a time holds an episode's lock, and edits. Asked for it, a tab saves, lets go, and waits its turn again.
import { whenSaved } from '../kit/saving';

export interface Lock {
  /** Settles once the first role is known. */
  readonly ready: Promise<void>;
  takeOver(): void;
  release(): Promise<void>;
}

/** A frozen tab does not answer, and has its lock taken. */
const PATIENCE = 3000;
/** After a reload or a quick return, this tab's own earlier hold takes a moment to end. */
const HANDOVER = 500;

export function lockEpisode(id: string, onRole: (isEditor: boolean) => void): Lock {
  const name = `awase/episode/${id}`;
  const channel = new BroadcastChannel(name);
  let waiting = new AbortController();
  let letGo: (() => void) | undefined;
  let onHeld = (): void => {};
  let isReleased = false;
  let impatience: ReturnType<typeof setTimeout> | undefined;

  const hold = (): Promise<void> =>
    new Promise((resolve) => {
      if (isReleased) return resolve();
      clearTimeout(impatience);
      letGo = resolve;
      onRole(true);
      onHeld();
    });

  /** Whether it let go or was robbed, a tab that has held the lock goes back into line. */
  const afterHolding = (): void => {
    letGo = undefined;
    if (!isReleased) follow();
  };

  function follow(): void {
    onRole(false);
    queue();
  }

  function queue(): void {
    waiting.abort();
    const { signal } = (waiting = new AbortController());
    // A page that is unloading is refused every request, and asking again would hang WebKit for good.
    const done = (): void => void (letGo && !signal.aborted && afterHolding());
    navigator.locks.request(name, { signal }, hold).then(done, done);
  }

  channel.addEventListener('message', async () => {
    // Followers rejoin the line behind the tab that asked.
    if (!letGo) return queue();
    onRole(false);
    await whenSaved();
    letGo?.();
  });

  const ready = new Promise<void>((resolve) => {
    onHeld = resolve;
    const holdIfFree = (lock: unknown): Promise<void> | undefined => {
      if (lock) return hold();
      onRole(false);
      setTimeout(resolve, HANDOVER);
    };
    navigator.locks.request(name, { ifAvailable: true }, holdIfFree).then(afterHolding, afterHolding);
  });

  return {
    ready,
    takeOver() {
      channel.postMessage('let go');
      clearTimeout(impatience);
      impatience = setTimeout(() => {
        waiting.abort();
        navigator.locks.request(name, { steal: true }, hold).then(afterHolding, afterHolding);
      }, PATIENCE);
    },
    async release() {
      isReleased = true;
      clearTimeout(impatience);
      channel.close();
      if (!letGo) waiting.abort();
      await whenSaved();
      letGo?.();
    },
  };
}
