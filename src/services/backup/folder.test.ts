import { expect, test } from 'vitest';
import { ann, episodeOf } from '../../model/testing';
import { library } from '../../storage/library';
import { addEpisode, updateEpisode } from '../library/episodes';
import { trashEpisodes } from '../library/trash';
import { backUpToFolder } from './folder';

const files = new Map([['Awase 2020-01-01 000000.awase', []]]);
const folder = {
  async getFileHandle(name, { create = false } = {}) {
    if (create) files.set(name, []);
    return {
      createWritable: async () => new WritableStream({ write: (chunk) => void files.get(name).push(chunk) }),
      getFile: async () => new Blob(files.get(name)),
    };
  },
  removeEntry: async (name) => files.delete(name),
};

async function backUp(times) {
  for (let time = 0; time < times; time++) await backUpToFolder(library, folder, () => {});
  return [...files.keys()].at(-1);
}

const decide = (is) =>
  updateEpisode(library, 'a', (episode) => ({ ...episode, rows: [{ ...episode.rows[0], state: { is, ...ann } }] }));

test('an old backup is removed only when the library has all its work', async () => {
  for (const id of ['a', 'b']) await addEpisode(library, { episode: episodeOf(['a = A'], { id }), files: [] });
  const withDeletedEpisode = await backUp(1);
  await trashEpisodes(library, ['b']);
  const superseded = await backUp(1);
  await decide('confirmed');
  const withChangedDecision = await backUp(1);
  await decide('dropped');
  await backUp(7);

  expect([...files.keys()].slice(0, 3)).toEqual([
    'Awase 2020-01-01 000000.awase',
    withDeletedEpisode,
    withChangedDecision,
  ]);
  expect([files.has(superseded), files.size]).toEqual([false, 3 + 5]);
});
