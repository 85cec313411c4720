import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const REPORT_USAGE =
  "data:text/javascript,import { isMainThread } from 'node:worker_threads';" +
  "if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))";

interface Usage {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

/** Runs the built `awase`, and gives its time by the clock and on the processor, and its peak resident memory. */
export function measureCommand(...args: string[]): Usage {
  const { status, notes, ...usage } = runCommand('.', args);
  if (status !== 0) throw new Error(notes);
  return usage;
}

/** The same for the command that is built in `checkout`, whatever its exit status. */
export function runCommand(checkout: string, args: string[]): Usage & { status: number | null; notes: string } {
  const command = join(checkout, 'dist/cli/awase.js');
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT_USAGE, command, ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1)!);
  return {
    status,
    notes: stderr,
    seconds: Math.round((performance.now() - start) / 10) / 100,
    cpuSeconds: Math.round((userCPUTime + systemCPUTime) / 1e4) / 100,
    megabytes: Math.round(maxRSS / 1024),
  };
}
