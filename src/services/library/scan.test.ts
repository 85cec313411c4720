import { expect, test, vi } from 'vitest';
import { libraryOf } from '../bulk/testing';
import { updateEpisode } from './episodes';
import { scanEpisodes } from './scan';
import { trashEpisodes } from './trash';

test('an edit costs the reading and the record of one episode, and a deleted episode leaves none', async () => {
  const library = await libraryOf({ a: ['一 = いち'], b: ['二 = に'], c: ['三 = さん'] });
  const find = vi.fn(({ name }) => name);
  const scan = async (ids) => [...(await scanEpisodes(library, 'pairs', ids, find)).keys()];
  expect(await scan(['c', 'gone', 'a'])).toEqual(['c', 'a']);
  expect(await scan()).toEqual(['a', 'b', 'c']);
  expect(find).toHaveBeenCalledTimes(3);

  await updateEpisode(library, 'b', (episode) => ({ ...episode, name: 'new' }));
  await trashEpisodes(library, ['c']);
  const put = vi.spyOn(library.cache, 'put');
  expect((await scanEpisodes(library, 'pairs', undefined, find)).get('b')).toBe('new');
  expect([find.mock.calls.length, put.mock.calls.length]).toEqual([4, 1]);
  expect(await library.cache.keys()).toEqual(['scan/pairs/a', 'scan/pairs/b']);
});
