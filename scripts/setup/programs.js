// The outside programs that the tests use, and how a Debian or Ubuntu machine gets them.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installedChromium } from './chromium.js';

/** The path of the first of these programs that is on the PATH. */
export const findProgram = (...names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

/** Chromium without its windows, which takes a fifth less time for a test. */
export const headlessShell = () => findProgram('chromium-headless-shell');

const output = (command, ...args) => spawnSync(command, args, { encoding: 'utf8' }).stdout;

const NEEDS = {
  chromium: { packages: 'chromium procps', isMet: installedChromium },
  shell: { packages: 'chromium-headless-shell', isMet: headlessShell },
  fonts: {
    packages: 'fontconfig fonts-noto-cjk',
    isMet: () => process.platform !== 'linux' || output('fc-list', ':lang=ja'),
  },
  ffmpeg: { packages: 'ffmpeg', isMet: () => findProgram('ffmpeg') },
  libreoffice: { packages: 'libreoffice-calc', isMet: () => findProgram('soffice') },
  firefox: { packages: 'firefox-esr', isMet: () => findProgram('firefox-esr', 'firefox') },
  webkit: {
    packages: 'webkit2gtk-driver xvfb xauth',
    isMet: () => ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) => findProgram(name)),
  },
};

const missingOf = (names) => names.filter((name) => !NEEDS[name].isMet());
const packagesOf = (names) => names.flatMap((name) => NEEDS[name].packages.split(' '));

/** Installs what is missing, where that needs no password: as root, or in CI with sudo. Gives what is still missing. */
export function installPrograms(names) {
  const missing = missingOf(names);
  const isRoot = process.getuid?.() === 0;
  if (!missing.length || !findProgram('apt-get') || !(isRoot || process.env.CI)) return missing;
  const prefix = [...(isRoot ? [] : ['sudo', '--non-interactive']), 'env', 'DEBIAN_FRONTEND=noninteractive'];
  const apt = (...args) => spawnSync(prefix[0], [...prefix.slice(1), 'apt-get', '-qq', ...args], { stdio: 'inherit' });
  apt('update');
  apt('install', '--yes', '--no-install-recommends', ...packagesOf(missing));
  return missingOf(names);
}

export const howToInstall = (names) =>
  `Not installed: ${names.join(', ')}. On Debian, run:\n  sudo apt-get install ${packagesOf(names).join(' ')}`;

/** Ends the process, saying what to install, unless all of these are there or can be installed. */
export function requirePrograms(names) {
  const missing = installPrograms(names);
  if (!missing.length) return;
  console.error(howToInstall(missing));
  process.exit(1);
}
