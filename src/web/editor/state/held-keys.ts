// Keys that are pressed while the next episode loads are meant for it, so they wait.
import { keyName } from '../../kit/keyname';

const held: string[] = [];

function hold(event: KeyboardEvent): void {
  const key = keyName(event);
  event.stopPropagation();
  if (key && !event.repeat) held.push(key);
}

let isHolding = false;

export function holdKeys(): void {
  isHolding = true;
  addEventListener('keydown', hold, true);
}

/** Keeps a key for later if keys are being held, and says whether it did. */
export const keepIfHolding = (key: string): boolean => isHolding && held.push(key) > 0;

/** Stops holding keys, and gives those that were held. */
export function releaseKeys(): string[] {
  isHolding = false;
  removeEventListener('keydown', hold, true);
  return held.splice(0);
}
