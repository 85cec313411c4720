import type { Message } from '../../base/message';

/** A file that cannot be read, and why. */
export interface Refusal {
  readonly path: string;
  readonly cause: Message;
}
