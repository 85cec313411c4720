// Plain JavaScript, like its neighbours: it runs before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { describeRange, isInRange } from './versions.js';

const range = JSON.parse(readFileSync('package.json', 'utf8')).engines.node;

if (!isInRange(process.version, range)) {
  console.error(`Awase needs Node ${describeRange(range)}. This is ${process.version}.`);
  console.error('Install one of those from https://nodejs.org, and run this again.');
  process.exit(1);
}

// npm chooses native packages by the Node that installs them, and never looks at them again.
const STAMP = 'node_modules/.installed-by';
const node = `${process.version} ${process.platform} ${process.arch}`;
const installedBy = existsSync(STAMP) ? readFileSync(STAMP, 'utf8') : node;

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);

if (installedBy !== node || changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // A global install from git builds a clone, and passes its own settings down.
  execSync('npm ci --no-global --include=dev --ignore-scripts --prefer-offline', { stdio: 'inherit' });
}
if (!existsSync(STAMP)) writeFileSync(STAMP, node);
