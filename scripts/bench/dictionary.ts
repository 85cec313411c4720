// `dictionary [PAIRS]`: the time and memory of `awase lexicon` on made-up pairs (200,000 by default). Build first.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeSyntheticTsv } from './synthetic';

const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

const pairs = Number(process.argv[2] ?? 200_000);
const folder = mkdtempSync(join(tmpdir(), 'awase-dictionary-'));
try {
  const path = join(folder, 'pairs.tsv');
  await writeSyntheticTsv(path, pairs);
  const start = performance.now();
  const command = ['--import', REPORT_USAGE, 'dist/cli/awase.js', 'lexicon', path];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(stderr);
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split('\n').at(-1)!);
  console.log({
    pairs,
    entries: stdout.split('\n').length - 1,
    seconds: Math.round(performance.now() - start) / 1000,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: Math.round(usage.maxRSS / 1024),
  });
} finally {
  rmSync(folder, { recursive: true });
}
