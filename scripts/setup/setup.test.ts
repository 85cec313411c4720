import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { satisfies } from 'semver';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { isInRange } from './versions.js';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'awase-setup-'))));
afterEach(() => rmSync(folder, { recursive: true }));

test('the range of Node is the one that every package allows', () => {
  const { '': own, ...packages } = read('package-lock.json').packages;
  const { node } = read('package.json').engines;
  expect(own.engines.node).toBe(node);
  const ranges = Object.values(packages).flatMap(({ engines, optional }) => (!optional && engines?.node) || []);
  for (let major = 18; major <= 26; major++) {
    for (let minor = 0; minor <= 25; minor++) {
      const version = `v${major}.${minor}.0`;
      expect(isInRange(version, node), version).toBe(ranges.every((range) => satisfies(version, range)));
    }
  }
});

/** Runs the set-up as this version of Node, with an npm that only notes that it was called. */
function setUp(version) {
  rmSync(join(folder, 'installed'), { force: true });
  const asVersion = `data:text/javascript,Object.defineProperty(process,"version",{value:"${version}"})`;
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', asVersion, resolve('scripts/setup/packages.js')],
    {
      cwd: folder,
      env: { PATH: folder + delimiter + process.env.PATH },
      encoding: 'utf8',
    },
  );
  return { status, stderr, installs: existsSync(join(folder, 'installed')) };
}

test.skipIf(process.platform === 'win32')('Node is checked first, and another Node installs again', () => {
  for (const name of ['package.json', 'package-lock.json']) cpSync(name, join(folder, name));
  const npm = '#!/bin/sh\nrm -rf node_modules; mkdir node_modules; touch installed node_modules/.package-lock.json\n';
  writeFileSync(join(folder, 'npm'), npm, { mode: 0o755 });
  for (const version of ['v21.7.3', 'v22.11.0'])
    expect(setUp(version)).toEqual({ status: 1, installs: false, stderr: expect.stringMatching(/needs Node 20\.19/) });
  const versions = ['v22.13.0', 'v22.13.0', 'v24.1.0', 'v24.1.0'];
  expect(versions.map((version) => setUp(version).installs)).toEqual([true, false, true, false]);
});

test('a checkout with core.autocrlf has LF, and its fixtures are as they were', () => {
  const git = (...args) => execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd: folder, stdio: 'pipe' });
  const files = { 'a.ts': 'a\n', 'fixtures/lf.srt': 'a\n', 'fixtures/crlf.srt': 'a\r\n' };
  mkdirSync(join(folder, 'fixtures'));
  cpSync('.gitattributes', join(folder, '.gitattributes'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=out/');
  for (const [name, text] of Object.entries(files)) expect(readFileSync(join(folder, 'out', name), 'utf8')).toBe(text);
});
