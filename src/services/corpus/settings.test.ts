import { expect, test } from 'vitest';
import {
  followRename,
  readChoices,
  readFrozenSets,
  readTags,
  writeChoices,
  writeFrozenSets,
  writeTag,
} from './settings';

test('a renamed series keeps its tag and stays held out', async () => {
  const setsOf = (series) => ({
    version: 1,
    languages: ['zh', 'ja'],
    heldSeries: [series, 'Other'],
    dev: [],
    test: [{ texts: ['早', 'おはよう'], series, episode: 'Old/01', row: 0 }],
  });
  await writeTag('Old', 'school');
  await writeChoices('ja-zh', { seed: 5, heldSeries: ['Old'] });
  await writeFrozenSets('ja-zh', setsOf('Old'));
  await writeFrozenSets('en-zh', null);

  await followRename('Old', 'New');
  expect(await readTags()).toContainEqual(['New', 'school']);
  expect(await readChoices('ja-zh')).toEqual({ seed: 5, heldSeries: ['New'] });
  expect(await readFrozenSets('ja-zh')).toEqual(setsOf('New'));
});
