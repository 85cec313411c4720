import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isDoubtful, isPaired } from '../../model/row';
import { cellText } from '../../model/text';
import { episodesOf, fileOf } from '../testing';

const pairs = readFileSync(
  join(import.meta.dirname, '../fixtures/cases/text-book-against-chapters/expected.tsv'),
  'utf8',
)
  .trimEnd()
  .split('\n')
  .map((line) => line.split('\t'));
const textOf = (side, from, to?) =>
  pairs
    .slice(from, to)
    .map((pair) => pair[side])
    .join('\n');

test('chapters find their book on either side, under any names', async () => {
  const { episodes } = await episodesOf([
    fileOf('日记.txt', textOf(0, 0, 12)),
    fileOf('博士.txt', textOf(0, 12)),
    fileOf('短編集.txt', textOf(1, 0)),
  ]);
  expect(episodes.map(({ rows }) => rows.filter(isPaired).length)).toEqual([12, 12]);
});

test('a pair that lacks a rare character is a doubt', async () => {
  const { episodes } = await episodesOf([
    fileOf('a.zh.txt', textOf(0, 0)),
    fileOf('a.ja.txt', textOf(1, 0).replace('朝顔', '朝※［＃「白／八」、12-3］')),
  ]);
  const [{ rows, tracks }] = episodes;
  expect(rows.filter(isDoubtful).map(({ cells, state }) => [cellText(tracks, cells[1]), state])).toMatchObject([
    [expect.stringContaining('朝〓に'), { reason: 'gaiji' }],
  ]);
});
