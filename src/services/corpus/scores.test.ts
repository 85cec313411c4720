import { expect, test } from 'vitest';
import { DEFAULTS } from '../../corpus/settings';
import { pairIdOf } from '../../model/pair-id';
import { episodeOf } from '../../model/testing';
import { temporaryLibrary } from '../../storage/temporary';
import { backupItems } from '../backup/items';
import { restoreItems } from '../backup/restore';
import { addEpisode } from '../library/episodes';
import { buildLibrary } from './build';
import { importScores } from './scores';
import { clearGivenScores, readGivenCounts } from './settings';

const LANGUAGES = ['zh', 'ja'];
const episode = episodeOf([
  '我忘了带雨伞。 = 傘を忘れてしまった。',
  '我们去图书馆吧。 = 図書館へ行こう。',
  '今天的天气真好。 = 今日は天気がいいね。',
]);
const [first, second] = [0, 1].map((row) => pairIdOf(episode, [row]));
const SCORES = `${first},5\n${second},95\n0123456789abcdef,50\n`;

const give = (library, text) => importScores(library, LANGUAGES, { path: 'comet.csv', blob: new Blob([text]) });
const lowIn = async (library) =>
  (await buildLibrary(library, LANGUAGES, { ...DEFAULTS, minScore: 0.1 }, () => {})).stats.findings.score.removed;

async function scoredLibrary() {
  const library = temporaryLibrary();
  await addEpisode(library, { episode, files: [] });
  expect(await give(library, SCORES)).toMatchObject({ count: 3, used: 2, unknown: 1, missing: 1 });
  return library;
}

test('stored scores drive a build, also from a backup, until they are cleared', async () => {
  const [library, other] = [await scoredLibrary(), temporaryLibrary()];
  await restoreItems(
    other,
    backupItems(library, undefined, () => {}),
    new Set([episode.id]),
  );
  expect([await lowIn(library), await lowIn(other)]).toEqual([1, 1]);
  await clearGivenScores(library, 'ja-zh');
  await restoreItems(
    library,
    backupItems(other, undefined, () => {}),
    new Set([episode.id]),
  );
  expect(await lowIn(library)).toBe(0);
});

test('a file for other pairs is refused, and the stored scores stay', async () => {
  const library = await scoredLibrary();
  await expect(give(library, '0123456789abcdef,0.5')).rejects.toThrow('None of the scores’ ids');
  expect(await readGivenCounts(library, 'ja-zh')).toMatchObject({ name: 'comet.csv', used: 2 });
});
