import { expect, test } from 'vitest';
import { library } from '../../storage/library';
import { temporaryLibrary } from '../../storage/temporary';
import { writeSetting } from '../library/settings';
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
  await writeTag(library, 'Old', 'school');
  await writeChoices(library, 'ja-zh', { seed: 5, heldSeries: ['Old'] });
  await writeFrozenSets(library, 'ja-zh', setsOf('Old'));
  await writeFrozenSets(library, 'en-zh', null);

  await followRename(library, 'Old', 'New');
  expect(await readTags(library)).toContainEqual(['New', 'school']);
  expect(await readChoices(library, 'ja-zh')).toEqual({ seed: 5, heldSeries: ['New'] });
  expect(await readFrozenSets(library, 'ja-zh')).toEqual(setsOf('New'));
});

test('a check that is newer than the stored choice of checks is on until it is turned off', async () => {
  const library = temporaryLibrary();
  await writeSetting(library, 'corpus/choices/ja-zh', { checks: ['broken'] });
  expect(await readChoices(library, 'ja-zh')).toEqual({ checks: ['broken', 'meaning'] });
  await writeChoices(library, 'ja-zh', { checks: ['broken'] });
  expect(await readChoices(library, 'ja-zh')).toEqual({ checks: ['broken'] });
});
