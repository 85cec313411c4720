import { spawnSync } from 'node:child_process';

const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

/** Runs the built `awase`, and gives its time by the clock and on the processor, and its peak resident memory. */
export function measureCommand(...args: string[]): { seconds: number; cpuSeconds: number; megabytes: number } {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT_USAGE, 'dist/cli/awase.js', ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1)!);
  return {
    seconds: Math.round((performance.now() - start) / 10) / 100,
    cpuSeconds: Math.round((userCPUTime + systemCPUTime) / 1e4) / 100,
    megabytes: Math.round(maxRSS / 1024),
  };
}
