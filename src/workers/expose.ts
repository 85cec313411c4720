// Both ends of a worker import this, so that a Problem keeps its words in every language on the way across.
import { expose as exposeWithComlink, transferHandlers, type TransferHandler } from 'comlink';
import { causeOf, Problem } from '../base/errors';
import type { Message } from '../base/message';
import type { OnProgress } from '../base/progress';

const { canHandle } = transferHandlers.get('throw') as TransferHandler<{ value: unknown }, unknown>;

transferHandlers.set('throw', {
  canHandle,
  serialize: ({ value }) => [causeOf(value), []],
  deserialize: (message) => {
    throw new Problem(message);
  },
} satisfies TransferHandler<{ value: unknown }, Message>);

export { wrap } from 'comlink';

export const expose = (api: object): void => exposeWithComlink(api);

const REPORT_INTERVAL = 50;

/** Each call of the page's `report` is a message, so a worker passes it through this first. */
export function throttled(onProgress: OnProgress): OnProgress {
  let last = 0;
  return (done, total) => {
    const now = performance.now();
    if (now - last < REPORT_INTERVAL && done < total) return;
    last = now;
    onProgress(done, total);
  };
}
