// The pool's threads in a browser. A worker spreads its work over copies of itself, which share its cached code.
import { wrap } from 'comlink';
import { threadsFor, type Thread, type Threads } from '../base/pool';

/** For a worker that exposes `perform`, bound to its pool's tasks. */
export const copiesOfThisWorker: Threads = {
  count: threadsFor(navigator.hardwareConcurrency),
  start(onCrash) {
    const worker = new Worker(location.href, { type: 'module' });
    const api = wrap<Pick<Thread, 'perform'>>(worker);
    worker.onerror = (event) => {
      event.preventDefault();
      onCrash(event);
    };
    return { perform: (name, given) => api.perform(name, given), stop: () => worker.terminate() };
  },
};
