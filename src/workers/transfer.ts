// What crosses between the page and a worker besides plain data. Both ends import this.
import { transferHandlers, type TransferHandler } from 'comlink';
import { causeOf, Problem } from '../base/errors';
import type { Message } from '../base/message';

export { expose } from 'comlink';

const { canHandle } = transferHandlers.get('throw') as TransferHandler<{ value: unknown }, unknown>;

// A failure keeps its words in every language.
transferHandlers.set('throw', {
  canHandle,
  serialize: ({ value }) => [causeOf(value), []],
  deserialize: (message) => {
    throw new Problem(message);
  },
} satisfies TransferHandler<{ value: unknown }, Message>);

const PROGRESS_INTERVAL = 50;

/** An `OnProgress`, which may be told more after the two numbers. */
type Listener = (done: number, total: number, ...more: never[]) => void;

const listeners = new WeakSet<Listener>();

/** Lets a worker be handed `onProgress`, and call it as often as it likes. */
export function transferable<Own extends Listener>(onProgress: Own): Own {
  listeners.add(onProgress);
  return onProgress;
}

transferHandlers.set('progress', {
  canHandle: (value): value is Listener => listeners.has(value as Listener),
  serialize(onProgress) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Parameters<Listener>>) => onProgress(...data);
    return [port2, [port2]];
  },
  deserialize(port) {
    let last = -Infinity;
    return (done, total, ...more) => {
      const now = performance.now();
      if (now - last < PROGRESS_INTERVAL && done < total) return;
      last = now;
      port.postMessage([done, total, ...more]);
    };
  },
} satisfies TransferHandler<Listener, MessagePort>);
