import { expect, test } from 'vitest';
import { episodeOf } from '../../model/testing';
import { temporaryLibrary } from '../../storage/temporary';
import { addEpisode, updateEpisode } from '../library/episodes';
import { countPairs } from './counts';

test('the count is of the sentences that an export holds, and follows a change', async () => {
  const library = temporaryLibrary();
  const total = async () => (await countPairs(library)).get('episode');
  const lines = [
    '如果明天下雨的话 = もし明日 雨が降ったら',
    '就在家看电影吧 = 家で映画を見ましょう',
    '谢谢 = ありがとう',
  ];
  await addEpisode(library, { episode: episodeOf(lines), files: [] });
  expect(await total()).toBe(2);

  const doubted = (row, index) => (index === 1 ? { ...row, state: { is: 'suggested', confidence: 0 } } : row);
  await updateEpisode(library, 'episode', (episode) => ({ ...episode, rows: episode.rows.map(doubted) }));
  expect(await total()).toBe(1);
});
