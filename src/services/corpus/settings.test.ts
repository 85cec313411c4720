import { expect, test } from 'vitest';
import { library } from '../../storage/library';
import { temporaryLibrary } from '../../storage/temporary';
import { CHECKS } from '../../corpus/settings';
import { writeBackup } from '../../formats/backup';
import { backupItems } from '../backup/items';
import { restore } from '../backup/restore';
import { readGlossary, writeGlossary } from '../dictionary/translations';
import { readChoices, writeChoices } from './choices';
import { takeBack } from './merge-settings';
import { followRename, readAbout, readFrozenSets, readTags, writeAbout, writeFrozenSets, writeTag } from './settings';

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

const [A, B, C] = ['a', 'b', 'c'].map((pattern) => ({ pattern }));
const without = (...names) => CHECKS.filter((name) => !names.includes(name));

test('a tab that has not seen another’s changes keeps them', async () => {
  const library = temporaryLibrary();
  await writeChoices(library, 'ja-zh', { rules: [C, A], size: 9 });
  const seen = await readChoices(library, 'ja-zh');
  await writeChoices(library, 'ja-zh', { rules: [C], heldSeries: ['X'], checks: without('copy') });
  await writeChoices(library, 'ja-zh', { seed: 2, size: undefined, heldSeries: ['Y'], checks: without('ratio') }, seen);
  await writeChoices(library, 'ja-zh', { rules: [C, A, B] }, seen);
  expect(await readChoices(library, 'ja-zh')).toEqual({
    seed: 2,
    rules: [C, B],
    heldSeries: ['X', 'Y'],
    checks: without('copy', 'ratio'),
  });
});

async function merge(into, items) {
  const backup = await new Response(writeBackup(items)).blob();
  return (await restore(into, backup, () => {})).changed;
}
const everything = (library) => backupItems(library, undefined, () => {});

test('a merge lists what it changes, and what is taken back stays so', async () => {
  const [lead, ann] = [temporaryLibrary(), temporaryLibrary()];
  const mine = { rules: [A], seed: 5 };
  await writeChoices(lead, 'ja-zh', mine);
  expect(await merge(ann, everything(lead))).toBeUndefined();
  await writeChoices(ann, 'ja-zh', { rules: [B], seed: 6, songs: true });
  await writeChoices(ann, 'ja-zh', { songs: false });
  await writeTag(ann, 'Bakery', 'food');

  const changed = await merge(lead, everything(ann));
  expect(changed.map(({ from, to }) => [from, to])).toEqual([
    [A, undefined],
    [undefined, B],
    [5, 6],
    [undefined, 'food'],
  ]);
  await takeBack(lead, changed);
  expect(await merge(lead, everything(ann))).toBeUndefined();
  expect(await readChoices(lead, 'ja-zh')).toMatchObject(mine);
  expect(await readTags(lead)).toEqual([]);
});

test('an earlier release’s backup merges item by item', async () => {
  const lead = temporaryLibrary();
  await writeChoices(lead, 'ja-zh', { rules: [A], seed: 5 });
  async function* old() {
    yield {
      is: 'settings',
      settings: [{ key: 'corpus/choices/ja-zh', value: { rules: [A, B], format: 'tmx' }, at: 9e12 }],
    };
  }
  expect((await merge(lead, old())).map(({ to }) => to)).toEqual(['tmx', B]);
  expect(await readChoices(lead, 'ja-zh')).toEqual({ rules: [A, B], seed: 5, format: 'tmx' });
});

test('a colleague’s glossary and data card are listed as changes, and can be taken back', async () => {
  const [lead, colleague] = [temporaryLibrary(), temporaryLibrary()];
  await writeChoices(lead, 'ja-zh', { seed: 5 });
  await writeGlossary(lead, ['zh', 'ja'], [['猫', 'ねこ']]);
  await writeGlossary(colleague, ['zh', 'ja'], []);
  await writeGlossary(colleague, ['zh', 'ja'], [['狗', 'いぬ']]);
  await writeAbout(colleague, 'Bakery', { licence: 'CC0' });
  const backup = await new Response(writeBackup(backupItems(colleague, undefined, () => {}))).blob();
  const { changed } = await restore(lead, backup, () => {});
  await takeBack(lead, changed);
  expect(await readAbout(lead)).toEqual([]);
  expect(await readGlossary(lead, ['zh', 'ja'])).toEqual([['猫', 'ねこ']]);
  expect(changed.map(({ kind }) => kind).sort()).toEqual(['about', 'glossary']);
});
