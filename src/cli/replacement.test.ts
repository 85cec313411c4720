import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { replaceFile, Replacement } from './replacement';

vi.mock('node:fs', { spy: true });
const { renameSync } = await vi.importActual('node:fs');

const OLD = { 'dev.tsv': 'old', 'test.tsv': 'old', 'train.zh': 'old' };

let folder;
const at = (name) => join(folder, name);
const contents = () =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { withFileTypes: true })
      .map((entry) => [entry.name, entry.isFile() ? fs.readFileSync(at(entry.name), 'utf8') : 'folder']),
  );

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'awase-replacement-'));
  for (const [name, text] of Object.entries(OLD)) fs.writeFileSync(at(name), text);
});
afterEach(() => {
  fs.renameSync.mockImplementation(renameSync);
  fs.rmSync(folder, { recursive: true });
});

function replaceAll() {
  const replacement = new Replacement();
  for (const name of ['train.tsv', 'dev.tsv', 'test.tsv']) replacement.create(at(name))('new');
  replacement.remove(at('train.zh'));
  replacement.commit();
}

test('old and new files are never there together', () => {
  fs.renameSync.mockImplementation((from, to) => {
    renameSync(from, to);
    expect(Object.values(contents())).not.toEqual(expect.arrayContaining(['old', 'new']));
  });
  replaceAll();
  expect(contents()).toEqual({ 'dev.tsv': 'new', 'test.tsv': 'new', 'train.tsv': 'new' });
});

test.each([1, 2, 3, 4, 5, 6])('if move %i fails, as with a file that is open in Excel, nothing changes', (failing) => {
  let moves = 0;
  fs.renameSync.mockImplementation((from, to) => {
    if (++moves === failing) throw Object.assign(new Error('busy'), { code: 'EBUSY', path: from });
    renameSync(from, to);
  });
  expect(replaceAll).toThrow(expect.objectContaining({ code: 'EBUSY', path: expect.not.stringContaining('building') }));
  expect(contents()).toEqual(OLD);
});

test('a folder is not replaced', () => {
  fs.mkdirSync(at('train.tsv'));
  expect(replaceAll).toThrow('It is a folder');
  expect(contents()).toEqual({ ...OLD, 'train.tsv': 'folder' });
});

test.skipIf(process.platform === 'win32')('an input is spared, by whatever path it was read', () => {
  fs.symlinkSync(at('dev.tsv'), at('link'));
  const replacement = new Replacement([at('link')]);
  expect(() => replacement.create(at('dev.tsv'))).toThrow('its own input');
  expect(() => replacement.remove(at('dev.tsv'))).toThrow('its own input');
});

test.skipIf(process.platform === 'win32')('a private file stays private', () => {
  fs.chmodSync(at('dev.tsv'), 0o600);
  replaceFile(at('dev.tsv'), 'new');
  expect([contents(), fs.statSync(at('dev.tsv')).mode & 0o777]).toEqual([{ ...OLD, 'dev.tsv': 'new' }, 0o600]);
});
