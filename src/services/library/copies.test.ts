import { describe, expect, test } from 'vitest';
import { distinct } from '../../corpus/build/testing';
import { episodeOf } from '../../model/testing';
import { temporaryLibrary } from '../../storage/temporary';
import { restoreItems } from '../backup/restore';
import { restoreFromTrash } from './copies';
import { addEpisode } from './episodes';
import { listEpisodes } from './listings';
import { trashEpisodes } from './trash';

/** Every one has the same Japanese file, and a Chinese file of its own. */
const release = (id, translation, fields = { madeWith: '0.2.0' }) =>
  episodeOf(
    Array.from({ length: 10 }, (_, at) => `${distinct(100 * translation + at)} = ${distinct(at)}`),
    { id, sources: [id, 'ja'].map((hash) => ({ hash, name: `${hash}.srt` })), ...fields },
  );

async function libraryWith(...episodes) {
  const library = temporaryLibrary();
  for (const episode of episodes) await addEpisode(library, { episode, files: [] });
  return library;
}

describe('an episode that shares one file with the library’s', () => {
  test.each([
    ['is added if it is another translation', release('b', 2), 2],
    ['is added if 0.1.0 made it under another name', release('b', 2, { name: '01 (2)' }), 2],
    ['is merged if it is another release of the translation', release('b', 1, { name: 'Pilot' }), 1],
    ['is merged if 0.1.0 replaced its file', release('b', 2, {}), 1],
  ])('%s', async (_, episode, count) => {
    const library = await libraryWith(release('a', 1));
    await restoreItems(library, [{ is: 'episode', episode, files: [] }], new Set(['b']));
    expect(await listEpisodes(library)).toHaveLength(count);
  });

  test('comes back from the trash beside another translation', async () => {
    const library = await libraryWith(release('a', 1), release('b', 2));
    await restoreFromTrash(library, await trashEpisodes(library, ['b']));
    expect((await listEpisodes(library)).map(({ id }) => id)).toEqual(['a', 'b']);
  });
});
