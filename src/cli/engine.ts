import { setFlagsFromString } from 'node:v8';

/**
 * Importing is spread over hundreds of functions, and each thread compiles them all for itself. By default Node 20 spends
 * as long on that as on the work: it optimises early, inlines deeply, and starts again at each new shape of file.
 */
const FOR_NODE_20 = [
  '--interrupt-budget=900000',
  '--max-inlined-bytecode-size-cumulative=100',
  '--no-turbo-loop-peeling',
  // The pool's threads have the cores, so helpers of the garbage collector would only wait for one another.
  '--no-parallel-scavenge',
];

/** Holds for every thread. Later versions of Node have other flags, and are left as they are. */
export function optimiseSparingly(): void {
  if (process.versions.node.startsWith('20.')) FOR_NODE_20.forEach((flag) => setFlagsFromString(flag));
}
