// `npm run bench` runs every benchmark that has a page in docs/benchmarks; `npm run bench -- TOPIC ARGS…` runs one.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';

const scriptOf = (topic: string): string => `scripts/bench/${topic}.ts`;

const [asked, ...args] = process.argv.slice(2);
const pages = readdirSync('docs/benchmarks').map((page) => page.replace(/\.md$/, ''));

for (const topic of asked ? [asked] : pages.filter((page) => existsSync(scriptOf(page)))) {
  console.log(`\n# ${topic}`);
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', scriptOf(topic), ...args], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
