import { expect, test } from 'vitest';
import { isPaired } from '../model/row';
import { rehearseImport } from './rehearse';

test('the made-up episode goes all the way through the readers and the aligner', async () => {
  const { tracks, rows } = await rehearseImport();
  expect(tracks.map(({ length }) => length)).toEqual([120, 120]);
  expect(rows.filter(isPaired).length).toBeGreaterThan(100);
});
