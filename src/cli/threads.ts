// The pool's threads on the command line. Each runs this same program, which sees that it is not the main thread.
import { expose, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parentPort, Worker } from 'node:worker_threads';
import { threadsFor, type Thread, type Threads } from '../base/pool';
import { performTask } from '../services/tasks';

/** Twice as much room for young objects would save a fiftieth of the time, and cost 50 MB a thread. */
const LIMITS = { maxYoungGenerationSizeMb: 48 };

function startThread(onCrash: (error: unknown) => void): Thread {
  const worker = new Worker(realpathSync(process.argv[1]), { resourceLimits: LIMITS }).on('error', onCrash);
  const api = wrap<Pick<Thread, 'perform'>>(nodeEndpoint(worker));
  let underWay = 0;
  return {
    async perform(name, given) {
      underWay++;
      worker.ref();
      try {
        return await api.perform(name, given);
      } finally {
        // An idle thread does not keep the command from ending.
        if (--underWay === 0) worker.unref();
      }
    },
    stop: () => void worker.terminate(),
  };
}

/** With one job, the main thread does the work itself. */
export const commandThreads = (jobs = threadsFor(availableParallelism())): Threads | undefined =>
  jobs > 1 ? { count: jobs, start: startThread } : undefined;

export const serveTasks = (): void => expose({ perform: performTask }, nodeEndpoint(parentPort!));
