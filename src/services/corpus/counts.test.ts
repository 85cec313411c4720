import { expect, test } from 'vitest';
import { episodeOf } from '../../model/testing';
import { temporaryLibrary } from '../../storage/temporary';
import { addEpisode, updateEpisode } from '../library/episodes';
import { listEpisodes } from '../library/listings';
import { readPairCounts, totalPairs } from '../library/pair-counts';
import { countPairs } from './counts';

test('the count is of the sentences that an export holds, and is unknown after a change until it is made again', async () => {
  const library = temporaryLibrary();
  const total = async () => totalPairs(await listEpisodes(library), await readPairCounts(library));
  const lines = [
    '如果明天下雨的话 = もし明日 雨が降ったら',
    '就在家看电影吧 = 家で映画を見ましょう',
    '谢谢 = ありがとう',
  ];
  await addEpisode(library, { episode: episodeOf(lines), files: [] });
  expect(await total()).toBeUndefined();
  await countPairs(library);
  expect(await total()).toBe(2);

  const doubted = (row, index) => (index === 1 ? { ...row, state: { is: 'suggested', confidence: 0 } } : row);
  await updateEpisode(library, 'episode', (episode) => ({ ...episode, rows: episode.rows.map(doubted) }));
  expect(await total()).toBeUndefined();
  await countPairs(library);
  expect(await total()).toBe(1);
});
