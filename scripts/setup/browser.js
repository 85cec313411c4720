// Installs what the browser tests need and this machine lacks: a Chromium, and fonts for Chinese and Japanese.
import { execSync, spawnSync } from 'node:child_process';
import { installedChromium } from './chromium.js';

const run = (command) =>
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
const output = (command, ...args) => spawnSync(command, args, { encoding: 'utf8' }).stdout;

const canUseApt = process.getuid?.() === 0 && output('apt-get', '--version');
const lacksFonts = process.platform === 'linux' && !output('fc-list', ':lang=ja');
const missing = [!installedChromium() && 'chromium procps', lacksFonts && 'fontconfig fonts-noto-cjk'].filter(Boolean);

if (canUseApt && missing.length)
  run(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${missing.join(' ')}`);
else if (lacksFonts) console.warn('No CJK font is installed. The tests pass without one, but screenshots show boxes.');

if (!installedChromium()) run('npx playwright install chromium');
