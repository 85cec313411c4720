import { expect, test } from 'vitest';
import { profileOf, SIMILAR, similarities } from '.';
import { learn } from '../../learning';
import { recipe, story, trackOf } from '../prose/testing';

const halves = (language) => [
  story(language).filter(({ group }) => group < 10),
  story(language).filter(({ group }) => group >= 10),
];

function proposed(collections, languages, known) {
  const profiles = collections.map((collection, side) =>
    collection.map((text) => profileOf(trackOf(text), languages[side], { languages, known })),
  );
  const alike = similarities(profiles).filter(({ score }) => score >= SIMILAR);
  return [...new Set(alike.map(({ pair }) => pair.join('-')))].sort();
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

const withoutTerms = (sentences) => sentences.map(({ text }) => ({ text: text.replace(/\d+|LED|GPS/g, '') }));

test('one shared number does not pair two documents', () => {
  const collections = [[[{ text: 'The train leaves at 12.' }]], [[{ text: '买12个鸡蛋。' }]]];
  expect(proposed(collections, ['en', 'zh'])).toEqual([]);
});

test('numbers and names pair documents in different scripts', () => {
  expect(proposed([halves('en'), halves('zh')], ['en', 'zh'])).toEqual(['0-0', '1-1']);
});

test('a story that shares no term with its translation is paired by how it opens', () => {
  const collections = [[withoutTerms(story('en'))], [recipe('zh'), withoutTerms(story('zh'))]];
  expect(proposed(collections, ['en', 'zh'])).toEqual(['0-1']);
});

test('known translations pair documents too short for anything else', () => {
  const collections = ['en', 'zh'].map((language) =>
    [6, 13].map((wanted) => story(language).filter(({ group }) => group === wanted)),
  );
  const known = ['school=学校', 'waves=海浪', 'radio=收音机', 'Tokyo=东京'].map((words) => words.split('='));
  expect(proposed(collections, ['en', 'zh'])).toEqual([]);
  expect(proposed(collections, ['en', 'zh'], learn(['en', 'zh'], { pairs: [], glossary: known }))).toEqual([
    '0-0',
    '1-1',
  ]);
});
