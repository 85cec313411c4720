import type { Transaction } from 'dexie';

/** Version 1 kept this browser's own state in the cache, and each scan of the episodes as one record. */
export async function splitCache(transaction: Transaction): Promise<void> {
  const [cache, local] = [transaction.table('cache'), transaction.table('local')];
  for (const key of await cache.where(':id').startsWithAnyOf('import/', 'backup/').primaryKeys()) {
    await local.put(await cache.get(key), key);
    await cache.delete(key);
  }
  await cache.where(':id').startsWithAnyOf('pairs/', 'doubts', 'prospects', 'round/').delete();
}
