import type { Remote } from 'comlink';
import { openConnection, type Connection } from './connection';
import type { Workers } from './worker';

export type { Connection, Workers };

const start = <Name extends keyof Workers>(name: Name): Connection<Workers[Name]> =>
  openConnection(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }), name);

const spares = new Map<keyof Workers, Connection<unknown>>();

/** Starts a worker ahead of need, for jobs that take less time than its code takes to load. */
export function warmUp<Name extends keyof Workers>(
  name: Name,
  prepare?: (api: Remote<Workers[Name]>) => Promise<void>,
): void {
  if (spares.has(name)) return;
  const spare = start(name);
  spares.set(name, spare);
  // A failure shows when there is real work.
  if (prepare) spare.call(prepare).catch(() => {});
}

export function connect<Name extends keyof Workers>(name: Name): Connection<Workers[Name]> {
  const spare = spares.get(name) as Connection<Workers[Name]> | undefined;
  spares.delete(name);
  if (spare && !spare.hasFailed) return spare;
  spare?.close();
  return start(name);
}
