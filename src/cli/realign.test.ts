import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { writeBackup } from '../formats/backup';
import { backupItems } from '../services/backup/items';
import { addEpisode } from '../services/library/episodes';
import { changeHead } from '../services/review/head';
import { canvass, draw } from '../services/review/testing';
import { RELEASES } from '../services/testing';
import { library } from '../storage/library';
import { realignCommand } from './realign';
import { note } from './terminal';

vi.mock('./terminal', async (original) => ({ ...(await original()), note: vi.fn() }));

const folder = mkdtempSync(join(tmpdir(), 'awase-realign-'));
afterAll(() => rmSync(folder, { recursive: true }));

const [backup, other] = ['library.awase', 'other.awase'].map((name) => join(folder, name));
const save = () => writeFile(backup, writeBackup(backupItems(library, undefined, () => {})));
const realign = (...args) => realignCommand.parseAsync([backup, '--jobs', '1', ...args], { from: 'user' });

test('a running round that would lose answers is warned of, and its backup is not written over', async () => {
  const { episode, files } = RELEASES[0];
  const [left, right] = episode.tracks;
  const misread = [left.with(0, { ...left[0], text: '今天吃甚么' }), right];
  await addEpisode(library, { episode: { ...episode, tracks: misread }, files });
  const round = await draw('adequacy', undefined, { pairs: 'all' });
  await canvass(round, { ann: () => 5, bo: () => 4 });
  await save();
  const bytes = readFileSync(backup);

  await realign('--dry-run');
  expect(note).toHaveBeenLastCalledWith(expect.stringMatching(/round “Round” .* 1 pair, with 2 answers/));
  await expect(realign('--out', backup)).rejects.toThrow('would lose answers');
  expect(readFileSync(backup)).toEqual(bytes);
  await realign('--out', other);
  expect(existsSync(other)).toBe(true);

  await changeHead(library, round, { trashed: true });
  await save();
  await realign('--out', backup);
  expect(note).toHaveBeenLastCalledWith(expect.stringContaining('1 episode'));
});
