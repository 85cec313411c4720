import { expect, test } from 'vitest';
import { writeBackup } from '../../formats/backup';
import { episodeOf } from '../../model/testing';
import { temporaryLibrary } from '../../storage/temporary';
import { restore } from './restore';
import { listUnfinishedRestores } from './unfinished';

const ignore = () => {};

test('a restore that is cut short is remembered until that file is restored whole', async () => {
  const backupOf = (...ids) =>
    new Response(
      writeBackup(ids.map((id) => ({ is: 'episode', episode: episodeOf(['a = A'], { id }), files: [] }))),
    ).blob();
  const [backup, other, library] = [await backupOf('a', 'b'), await backupOf('c'), temporaryLibrary()];
  await expect(restore(library, backup.slice(0, -30), ignore, 'cut.awase')).rejects.toThrow(/./);
  expect(await listUnfinishedRestores(library)).toEqual([]);

  const full = { ...library, rows: { ...library.rows, put: () => Promise.reject(new Error('Full')) } };
  await expect(restore(full, backup, ignore, 'all.awase')).rejects.toThrow('Full');
  await restore(library, other, ignore, 'other.awase');
  expect(await listUnfinishedRestores(library)).toMatchObject([{ name: 'all.awase' }]);
  await restore(library, backup, ignore, 'all (1).awase');
  expect(await listUnfinishedRestores(library)).toEqual([]);
});

test('another episode under a name that is taken is numbered, once', async () => {
  const backupOf = (id) => {
    const sources = ['zh', 'ja'].map((language) => ({ hash: id + language, name: `${language}.srt` }));
    const episode = episodeOf([`${id} = A`], { id, sources });
    return new Response(writeBackup([{ is: 'episode', episode, files: [] }])).blob();
  };
  const library = temporaryLibrary();
  const counts = [];
  for (const id of ['a', 'b', 'b']) counts.push((await restore(library, await backupOf(id), ignore)).renamed);
  expect(counts).toEqual([undefined, 1, undefined]);
  expect((await library.listings.values()).map(({ name }) => name)).toEqual(['01', '01 (2)']);
});
