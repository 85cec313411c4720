// The pool's threads on the command line. Each runs this same program, which sees that it is not the main thread.
import { expose, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parentPort, Worker } from 'node:worker_threads';
import { perform, threadsFor, type Tasks, type Thread, type Threads } from '../base/pool';

/** Four times as much room for young objects saves a twentieth of the time, and costs 75 MB a thread. */
const LIMITS = { maxYoungGenerationSizeMb: 24 };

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

/** A thread loads only the tasks that it is asked for. */
async function loadTasks(name: string): Promise<Tasks> {
  if (name === 'flagUnrelated') return (await import('../corpus/build/tasks')).corpusTasks;
  if (name === 'realignBundle') return (await import('../services/realign/tasks')).realignTasks;
  return (await import('../importing/tasks')).importTasks;
}

export function serveTasks(): void {
  const thread: Pick<Thread, 'perform'> = {
    perform: async (name, given) => perform(await loadTasks(name), name, given),
  };
  expose(thread, nodeEndpoint(parentPort!));
}
