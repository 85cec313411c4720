// The pool's threads in a browser: more workers from the same entry.
import { threadsFor, type Reply, type Thread, type Threads } from '../base/pool';
import { openConnection } from './connection';

export const threads: Threads = {
  count: threadsFor(navigator.hardwareConcurrency),
  start(onCrash) {
    const worker = new Worker(location.href, { type: 'module' });
    worker.onerror = (event) => {
      // It would otherwise count as this worker's own failure.
      event.preventDefault();
      onCrash(event);
    };
    const { call, close } = openConnection<Pick<Thread, 'perform'>>(worker, 'tasks');
    return { perform: (name, given) => call<Reply>((api) => api.perform(name, given)), stop: close };
  },
};
