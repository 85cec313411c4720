import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { ann, episodeOf } from '../model/testing';
import { exportEpisodes } from './export';

async function exported(episodes, options = {}) {
  const pieces = [];
  const all = { languages: ['zh', 'ja'], format: 'tsv', doubtful: false, equivalents: false, ...options };
  const counts = await exportEpisodes(episodes, all, (piece) => pieces.push(Buffer.from(piece)));
  return { ...counts, file: Buffer.concat(pieces) };
}

test('episodes are exported in one order of languages, and what is left out is counted', async () => {
  const turned = episodeOf(['またね = 再见', 'ねえ ='], { languages: ['ja', 'zh'] });
  const { file, ...counts } = await exported([episodeOf(['早 = おはよう', '?喂 = もしもし']), turned]);
  expect(`${file}`).toBe('早\tおはよう\n再见\tまたね\n');
  expect(counts).toMatchObject({ pairs: 2, leftOut: { doubtful: 1, unpaired: 1, dropped: 0 } });
});

test('an equivalent translation follows its pair, under its own tag', async () => {
  const episode = episodeOf(['走吧 = もう行こう']);
  episode.rows[0].equivalent = { ...ann, side: 1, text: '行こう' };
  expect(`${(await exported([episode])).file}`).toBe('走吧\tもう行こう\n');
  const { file } = await exported([episode], { equivalents: true });
  expect(`${file}`).toBe('<subtitle> 走吧\tもう行こう\n<equivalent> 走吧\t行こう\n');
});

test('the spreadsheet form says where each pair is from', async () => {
  const { file } = await exported([episodeOf(['?喂 = もしもし', '007 = 007'])], { format: 'xlsx' });
  expect((await readXlsxFile(file))[0].data).toEqual([
    ['zh', 'ja', 'episode', 'row'],
    ['007', '007', 'Series/01', '2'],
  ]);
});
