import { expect, test } from 'vitest';
import { episodeOf } from '../../model/testing';
import { library } from '../../storage/library';
import { addEpisode } from '../library/episodes';
import { withRecentWork } from './recent';
import { knownTranslations, writeGlossary } from './translations';

test('trusted pairs teach translations with no dictionary built, and doubtful ones do not', async () => {
  const lines = ['我喜欢咖啡 = コーヒーが好き', '咖啡很苦 = コーヒーは苦い', '请给我咖啡 = コーヒーをください'];
  const doubtful = ['?我喜欢蛋糕 = ケーキが好き', '?蛋糕很甜 = ケーキは甘い', '?请给我蛋糕 = ケーキをください'];
  await addEpisode(library, { episode: episodeOf([...lines, ...doubtful]), files: [] });
  await writeGlossary(library, ['zh', 'ja'], [['车站', '駅']]);
  expect(await withRecentWork(library, ['zh', 'ja'])).toEqual([
    ['车站', '駅'],
    ['咖啡', 'コーヒー'],
  ]);
  expect(await knownTranslations(library, ['ja', 'zh'])).toContainEqual(['コーヒー', '咖啡']);
});
