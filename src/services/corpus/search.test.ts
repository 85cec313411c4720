import { expect, test } from 'vitest';
import { pairsOf } from '../../corpus/pairs';
import { normaliserFor } from '../../corpus/text/normalise';
import { libraryOf } from '../bulk/testing';
import { readEpisode } from '../library/episodes';
import { searchPairs } from './search';
import { writeChoices } from './choices';

const languages = ['zh', 'ja'];
const LINES = [
  '如果明天下雨的话 = もし明日 雨が降ったら',
  '就在家看电影吧... = 家で映画を見ましょう...',
  '“你说的是真的吗?” = 「そのﾚﾍﾞﾙは 本当ですか?」',
  '?这是第2次了 = これで２回目だ',
];

async function search(library, query) {
  const found = [];
  await searchPairs(library, { languages, ids: ['a1', 'a2'], query }, (hits) => found.push(...hits));
  return found.map(({ texts }) => texts);
}

test('every pair is found by either side, as the library has it and as a build writes it', async () => {
  const library = await libraryOf({ a1: ['谢谢 = ありがとう'], a2: LINES });
  const { pairs } = pairsOf(await readEpisode(library, 'a2'), { doubtful: true });
  expect(pairs[0].rows).toEqual([0, 1]);
  for (const { texts } of pairs)
    for (const query of [...texts, ...texts.map((text, side) => normaliserFor(languages[side])(text))])
      expect(await search(library, query), query).toEqual([texts]);
});

test('any part of a sentence finds it, also across the joint of its rows', async () => {
  const library = await libraryOf({ a1: [], a2: LINES.slice(0, 2) });
  const sentence = 'もし明日雨が降ったら家で映画を見ましょう...';
  for (let from = 0; from < sentence.length; from++)
    for (const length of [1, 2, 5, 12])
      expect(await search(library, sentence.slice(from, from + length))).toHaveLength(1);
});

test('a corpus that is built by row is searched by row', async () => {
  const library = await libraryOf({ a1: [], a2: LINES });
  await writeChoices(library, 'ja-zh', { unit: 'row' });
  expect(await search(library, '下雨')).toEqual([['如果明天下雨的话', 'もし明日 雨が降ったら']]);
});
