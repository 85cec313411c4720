import { expect, test } from 'vitest';
import { profileOf, SIMILAR, similarities } from '.';
import { recipe, story, trackOf } from '../prose/testing';

const halves = (language) => [
  story(language).filter(({ group }) => group < 10),
  story(language).filter(({ group }) => group >= 10),
];

function proposed(heaps, languages, known) {
  const profiles = heaps.map((heap, side) =>
    heap.map((text) => profileOf(trackOf(text), languages[side], { languages, known })),
  );
  return similarities(profiles)
    .flatMap(({ pair, score }) => (score >= SIMILAR ? pair.join('-') : []))
    .sort();
}

test('pairs translations, and leaves alone documents that have none', () => {
  expect(
    proposed(
      [
        [...halves('zh'), recipe('zh')],
        [recipe('ja'), ...halves('ja').toReversed()],
      ],
      ['zh', 'ja'],
    ),
  ).toEqual(['0-2', '1-1']);
});

test('two unrelated documents are not paired for want of others', () => {
  expect(proposed([[recipe('zh')], [recipe('ja')]], ['zh', 'ja'])).toEqual([]);
});

test('numbers and names pair documents in different scripts, and known translations pair those without any', () => {
  expect(proposed([halves('en'), halves('zh')], ['en', 'zh'])).toEqual(['0-0', '1-1']);
  const heaps = ['en', 'zh'].map((language) =>
    [6, 13].map((wanted) => story(language).filter(({ group }) => group === wanted)),
  );
  expect(proposed(heaps, ['en', 'zh'])).toEqual([]);
  expect(
    proposed(
      heaps,
      ['en', 'zh'],
      [
        ['school', '学校'],
        ['radio', '收音机'],
      ],
    ),
  ).toEqual(['0-0', '1-1']);
});
