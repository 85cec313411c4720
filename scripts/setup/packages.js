// Plain JavaScript, like its neighbours: it runs before anything is installed.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // A global install from git builds a clone, and passes its own settings down.
  execSync('npm ci --no-global --include=dev --ignore-scripts', { stdio: 'inherit' });
}
