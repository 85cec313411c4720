// `npm run bench -- TOPIC ARGS…` runs one benchmark. With no topic, it runs those that make up their own data.
import { spawnSync } from 'node:child_process';

const SELF_CONTAINED = 'aligner reading importing texts sentences editor library review corpus dictionary kills'.split(
  ' ',
);

const [asked, ...args] = process.argv.slice(2);

for (const topic of asked ? [asked] : SELF_CONTAINED) {
  console.log(`\n# ${topic}`);
  const script = `scripts/bench/${topic}.ts`;
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', script, ...args], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
