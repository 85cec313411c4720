import { expect, test } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { writeBackup } from '../src/formats/backup';
import { restore } from '../src/services/backup/restore';
import { temporaryLibrary } from '../src/storage/temporary';
import { subtitleFiles } from './workbench';

const BIN = 'dist/cli/awase.js';

const awase = (...args) => spawnSync(process.execPath, [BIN, ...args], { encoding: 'utf8' });

function folderOf(files) {
  const folder = test.info().outputPath('inputs');
  mkdirSync(folder, { recursive: true });
  for (const { name, buffer } of files) writeFileSync(join(folder, name), buffer);
  return folder;
}

test('every command has help with an example', () => {
  for (const command of ['serve', 'align', 'corpus', 'lexicon']) {
    const { status, stdout } = awase(command, '--help');
    expect(status).toBe(0);
    expect(stdout).toMatch(new RegExp(`Examples?:\\n +awase ${command} `));
  }
});

test('serve prints its address, and a second one on that port says so and stops', async () => {
  const server = spawn(process.execPath, [BIN, 'serve', '--port', '0']);
  try {
    const address = new URL(/http\S+/.exec(await once(server.stdout, 'data'))[0]);
    const response = await fetch(`http://127.0.0.1:${address.port}/`);
    expect(await response.text()).toContain('<title>Awase</title>');
    expect(response.headers.get('Content-Security-Policy')).toContain("default-src 'self'");
    const second = awase('serve', '--port', address.port);
    expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining(`Port ${address.port} is taken`) });
  } finally {
    server.kill();
  }
});

test('a file that cannot be read is named with its cause, and the others are still aligned', () => {
  const folder = folderOf([...subtitleFiles(), { name: 'empty.srt', buffer: '' }]);
  const { status, stdout, stderr } = awase('align', folder, join(folder, 'absent.ass'), '--all');
  expect(status).toBe(1);
  expect(stdout.split('\n')[2]).toBe('电车八点出发\t電車は八時に出発する');
  expect(stderr).toMatch(/empty\.srt: .*empty/);
  expect(stderr).toMatch(/absent\.ass: /);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a closed pipe ends a command quietly', async () => {
  const command = spawn(process.execPath, [BIN, 'align', '--all', folderOf(subtitleFiles())]);
  command.stdout.destroy();
  let notes = '';
  command.stderr.on('data', (chunk) => (notes += chunk));
  const [status] = await once(command, 'close');
  expect({ status, notes }).toEqual({ status: 0, notes: '' });
});

test('realign leaves a backup its owner’s, and a hand-out a hand-out', async () => {
  async function realigned(key) {
    const content = await buffer(writeBackup([{ is: 'settings', settings: [{ key, value: 'ann', at: 1 }] }]));
    const backup = join(folderOf([{ name: 'library.awase', buffer: content }]), 'library.awase');
    expect(awase('realign', backup, '--out', backup).status).toBe(0);
    const { isWhole, owner } = await restore(temporaryLibrary(), new Blob([readFileSync(backup)]), () => {});
    return [isWhole, owner];
  }
  expect(await realigned('owner')).toEqual([true, 'ann']);
  expect(await realigned('person/ann')).toEqual([undefined, undefined]);
});

test('realign keeps the work in a version 1 backup, and may write over it', () => {
  const released = 'e2e/fixtures/version-1/library.awase';
  const backup = join(folderOf([{ name: 'library.awase', buffer: readFileSync(released) }]), 'library.awase');
  const checked = (path) =>
    awase('align', path, '--unit', 'row', '--format', 'jsonl')
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .flatMap(({ state, translation }) => (state === 'suggested' ? [] : translation));
  expect(awase('realign', backup, '--out', backup)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('2 episodes'),
  });
  expect(readFileSync(backup).equals(readFileSync(released))).toBe(false);
  expect(checked(backup)).toEqual(checked(released));
  expect(checked(backup).length).toBeGreaterThan(0);
});
