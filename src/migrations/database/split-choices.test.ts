import 'fake-indexeddb/auto';
import Dexie from 'dexie';
import { expect, test } from 'vitest';
import { CHECKS, DEFAULTS } from '../../corpus/settings';
import { readChoices } from '../../services/corpus/choices';

test('the choices that earlier releases stored are all there, and a later check has its default', async () => {
  const twice = { pattern: 'aa', replacement: 'a' };
  const choices = {
    seed: 7,
    tags: [],
    heldSeries: ['A/B', 'C'],
    rules: [twice, { pattern: '/', language: 'ja' }, twice],
  };
  const old = new Dexie('awase');
  old.version(1).stores({ settings: 'key', cache: '' });
  await old.table('settings').bulkPut([
    { key: 'corpus/choices/ja-zh', value: { ...choices, size: undefined, checks: ['broken'] }, at: 5 },
    { key: 'corpus/choices/en-zh', value: { checks: ['copy'], checksOffered: CHECKS }, at: 5 },
  ]);
  old.close();

  const { library } = await import('../../storage/library');
  const later = DEFAULTS.checks.filter(
    (name) => !/^(broken|markup|copy|language|simplified|ratio|numbers)$/.test(name),
  );
  expect(later).toContain('meaning');
  expect(await readChoices(library, 'ja-zh')).toEqual({ ...choices, checks: ['broken', ...later] });
  expect(await readChoices(library, 'en-zh')).toEqual({ checks: ['copy'] });
  expect(await library.settings.has('corpus/choices/ja-zh')).toBe(false);
});
