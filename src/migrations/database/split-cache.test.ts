import 'fake-indexeddb/auto';
import Dexie from 'dexie';
import { expect, test } from 'vitest';

test('what cannot be made again leaves the cache, and old scans go', async () => {
  const old = new Dexie('awase');
  old.version(1).stores({ listings: 'id, *hashes, damaged', tracks: '', rows: '', histories: '', cache: '' });
  const kept = ['backup/folder', 'backup/last', 'backup/recent', 'import/queues'];
  for (const key of [...kept, 'pairs/1', 'doubts', 'prospects', 'round/a', 'dictionary/ja-zh'])
    await old.table('cache').put({ key }, key);
  old.close();

  const { library } = await import('../../storage/library');
  expect(await library.local.getMany(kept)).toEqual(kept.map((key) => ({ key })));
  expect(await library.cache.keys()).toEqual(['dictionary/ja-zh']);
});
