import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('a model that a browser cannot fetch is named as the cause, and is fetched again when next needed', async () => {
  vi.resetModules();
  vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined);
  const { Asset } = await import('./asset');
  const fetch = vi.fn().mockRejectedValueOnce(new TypeError('Failed to fetch'));
  vi.stubGlobal('fetch', fetch.mockResolvedValue(new Response('abc')));
  const asset = new Asset(new URL('model.bin', import.meta.url), (bytes) => bytes.length);
  await expect(asset.load()).rejects.toThrow(/language model/);
  await asset.load();
  expect(asset.get()).toBe(3);
});
