import { expect, test } from 'vitest';
import { pairsOf } from '../../corpus/pairs';
import { episodeOf } from '../../model/testing';
import { temporaryLibrary } from '../../storage/temporary';
import { addEpisode, updateEpisode } from '../library/episodes';
import { readBatches } from './batches';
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

test('cached sentences give the same pairs as fresh ones, until the episode changes', async () => {
  const library = temporaryLibrary();
  const lines = [
    '谢谢 = ありがとう',
    '如果明天下雨的话 = もし明日 雨が降ったら',
    '就在家看电影吧 = 家で映画を見ましょう',
  ];
  await addEpisode(library, { episode: episodeOf(lines), files: [] });
  async function read() {
    const all = [];
    for await (const [episode, batch] of readBatches(library, ['episode'])) {
      expect(batch()).toMatchObject(pairsOf(episode));
      all.push(...batch().pairs.map(({ row, rows = [row], kind }) => [kind, ...rows].join(' ').trim()));
    }
    return all;
  }
  expect(await read()).toEqual(['0', '1 2']);
  expect(await library.cache.keys()).toEqual(['scan/sentences/episode']);
  expect(await read()).toEqual(['0', '1 2']);

  const kind = { is: 'lyric', by: 'ann', at: 1 };
  const sung = (row) => ({ ...row, cells: row.cells.map((cell) => cell.map((piece) => ({ ...piece, kind }))) });
  await updateEpisode(library, 'episode', (episode) => ({ ...episode, rows: episode.rows.map(sung) }));
  for (let time = 0; time < 2; time++) expect(await read()).toEqual(['lyric 0', 'lyric 1', 'lyric 2']);
});
