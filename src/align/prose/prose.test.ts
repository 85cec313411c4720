import fc from 'fast-check';
import { expect, test } from 'vitest';
import { alignProse, judgeProse, realignProse } from '.';
import { syntheticPairs } from '../../../scripts/samples/pairs';
import { seeded, shuffled } from '../../base/random';
import { learn } from '../../learning';
import { MADE_UP, madeUpPairs } from '../../learning/testing';
import { findCoverageError } from '../../model/invariant';
import { cuePiecesOf, isDoubtful, isPaired } from '../../model/row';
import { ann, episodeOf } from '../../model/testing';
import { cellText } from '../../model/text';
import { bandAlong } from './band';
import { recipe, story, trackOf } from './testing';

const proseOf = (texts, languages = ['zh', 'ja']) => ({ tracks: texts.map(trackOf), languages });
const groupsIn = ({ tracks }, row) => [...new Set(cuePiecesOf(row).map(({ side, cue }) => tracks[side][cue].group))];
const pairedGroups = (prose, rows) => rows.filter(isPaired).map((row) => groupsIn(prose, row).join('+'));
const upTo = (count) => Array.from({ length: count }, (_, group) => String(group));
const madeUp = (count, seed, side) =>
  [...syntheticPairs(count, seed)].map((texts, group) => ({ text: texts[side], group }));

test.each(['zh ja', 'ja zh', 'en zh', 'ja en', 'en de'])('aligns a story in %s', (codes) => {
  const languages = codes.split(' ');
  const prose = proseOf(languages.map(story), languages);
  const { rows } = alignProse(prose);
  expect([...new Set(pairedGroups(prose, rows))]).toEqual(upTo(20));
  expect(rows.filter(isDoubtful).length).toBeLessThan(8);
});

test('long omissions on both sides do not derail it', () => {
  const prose = proseOf([madeUp(900, 1, 0).toSpliced(50, 300), madeUp(900, 1, 1).toSpliced(500, 250)]);
  const { rows, verdict } = alignProse(prose);
  const sure = pairedGroups(
    prose,
    rows.filter((row) => !isDoubtful(row)),
  );
  expect(verdict).toBe('same');
  expect(sure.length).toBeGreaterThan(335);
  expect(sure.filter((groups) => groups.includes('+'))).toEqual([]);
});

test('between landmarks, the band is wide enough for an omission wherever it lies', () => {
  const landmarks = [200, 600, 1000, 1400, 1800, 2200].map((i) => [[i], [i < 1200 ? i : i + 500]]);
  const { low, high } = bandAlong(landmarks, [2400, 2900], 200, 700);
  expect([low[1399] <= 1450, high[1001] >= 1450]).toEqual([true, true]);
  expect(high[200] - low[200]).toBeLessThan(450);
});

test('in long texts, a translation is found far from where its place suggests', () => {
  const prose = proseOf([madeUp(4800, 1, 0).toSpliced(200, 1500), madeUp(4800, 1, 1).toSpliced(3000, 1500)]);
  const groups = pairedGroups(prose, alignProse(prose).rows);
  expect(groups.filter((group) => Number(group) >= 1700 && Number(group) < 3000).length).toBeGreaterThan(1250);
}, 60_000);

test('different texts are told, and give no confident pair', () => {
  const prose = proseOf([madeUp(80, 1, 0), madeUp(80, 2, 1)]);
  expect(judgeProse(prose)).toBe('different');
  expect(alignProse(prose).rows.filter((row) => isPaired(row) && !isDoubtful(row))).toEqual([]);
  expect(judgeProse(proseOf([recipe('zh'), recipe('ja')]))).toBe('unknown');
});

const LOOSE = [15, 2, 8, 18, 6];
const loose = proseOf([
  story('zh'),
  shuffled([...recipe('ja'), ...story('ja').filter(({ group }) => LOOSE.includes(group))], seeded(4)),
]);

test('mines translations from a loosely related text, and is sure of some', () => {
  const { rows, verdict } = alignProse(loose);
  expect(verdict).toBe('unknown');
  expect(pairedGroups(loose, rows)).toEqual(['2', '6', '8', '15', '18']);
  expect(rows.filter(isPaired).every(isDoubtful)).toBe(false);
});

const WORDS = [
  '灯塔=lighthouse',
  '祖父=grandfather',
  '渔船=fishing boat',
  '港口=harbour',
  '海浪=waves',
  '海草=seaweed',
  '学校=school',
  '收音机=radio',
  '东京=Tokyo',
  '日记=diary',
  '天气=weather',
  '窗=window',
];

test("the user's translations find pairs that nothing else shows", () => {
  // As a language for which there is no dictionary.
  const prose = proseOf([story('zh'), story('en').toReversed()], ['zh', 'qaa']);
  const mined = (known) => pairedGroups(prose, alignProse({ ...prose, known }).rows);
  expect(mined(undefined)).not.toContain('6');
  const glossary = WORDS.map((words) => words.split('='));
  expect(mined(learn(prose.languages, { pairs: [], glossary }))).toEqual(
    expect.arrayContaining(['4', '6', '13', '18']),
  );
});

test('Chinese and English that share nothing on the page are mined by a dictionary', () => {
  const prose = proseOf([story('zh'), story('en').toReversed()], ['zh', 'en']);
  const groups = pairedGroups(prose, alignProse(prose).rows);
  expect(groups.filter((group) => !group.includes('+')).length).toBeGreaterThan(15);
});

test('a translation that cuts every sentence at its commas is followed', () => {
  const clauses = story('en').flatMap((cue) =>
    cue.text.split(/, (?=and|but|so) ?/).map((text) => ({ ...cue, text: text.replace(/\w$/, '$&.') })),
  );
  const prose = proseOf([story('zh'), clauses], ['zh', 'en']);
  expect(clauses.length).toBeGreaterThan(story('en').length + 3);
  expect([...new Set(pairedGroups(prose, alignProse(prose).rows))]).toEqual(upTo(20));
});

test('confirmed pairs teach the next pass, and stay as they are', () => {
  const taught = [
    '墨鳞 = ヴォルグ',
    '青崖 = ゼノビア',
    '赤霄 = パティ',
    '墨鳞呢 = ヴォルグは',
    '青崖呢 = ゼノビアは',
    '赤霄呢 = パティは',
  ];
  const [zh, ja] = ['zh', 'ja'].map((language) => story(language).map(({ text }) => text));
  const rest = [
    '墨鳞、青崖、赤霄 =',
    ...zh.map((text) => `${text} =`),
    ...ja.toReversed().map((text) => `= ${text}`),
    '= ヴォルグ、ゼノビア、パティ',
  ];
  const episode = { ...episodeOf([...taught, ...rest]), withoutMeaning: true };
  const confirmed = episode.rows.slice(0, 6).map((row) => ({ ...row, state: { is: 'confirmed', ...ann } }));
  const hasNames = (row) => isPaired(row) && row.cells[0][0].cue === 6;
  expect(alignProse(episode).rows.filter(hasNames)).toEqual([]);
  const rows = realignProse(episode, [...confirmed, ...episode.rows.slice(6)], () => []);
  expect(rows.slice(0, 6)).toEqual(confirmed);
  expect(cellText(episode.tracks, rows.find(hasNames).cells[1])).toBe('ヴォルグ、ゼノビア、パティ');
  expect(findCoverageError({ ...episode, rows })).toBeUndefined();
});

test('sentences are mined from the middle of paragraphs that the other text does not share', () => {
  const prose = proseOf([story('zh'), shuffled(story('en'), seeded(1))], ['zh', 'en']);
  const inParagraphs = {
    ...prose,
    tracks: [prose.tracks[0].map((cue, at) => ({ ...cue, line: 1 + (at >> 2) })), prose.tracks[1]],
  };
  const rightIn = (texts) =>
    pairedGroups(texts, alignProse(texts).rows).filter((groups) => !groups.includes('+')).length;
  expect(rightIn(prose)).toBeGreaterThan(12);
  expect(rightIn(inParagraphs)).toBeGreaterThan(12);
});

test('unrelated texts in languages of which nothing is known give no confident pair, however well their lengths fit', () => {
  for (const seed of [1, 2, 3]) {
    const long = (own, side) => madeUpPairs(80, own).map((pair) => ({ text: pair[side] }));
    const { rows } = alignProse(proseOf([long(seed, 0), long(seed + 10, 1)], MADE_UP));
    expect(rows.filter((row) => isPaired(row) && !isDoubtful(row))).toEqual([]);
  }
});

test('any two texts are covered exactly once', () => {
  const sentence = fc.oneof(
    fc.constantFrom(...story('zh'), ...story('ja')),
    fc.record({ text: fc.string({ minLength: 1, unit: 'grapheme' }) }),
  );
  const text = fc.array(sentence, { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(text, text, (a, b) => {
      const prose = proseOf([a, b]);
      const { rows } = alignProse(prose);
      expect(findCoverageError({ ...prose, rows })).toBeUndefined();
      expect(rows.every(({ state }) => state.confidence >= 0 && state.confidence <= 1)).toBe(true);
    }),
    {
      numRuns: 40,
      examples: [
        [[], []],
        [story('zh'), []],
        [[], story('ja')],
        [[{ text: '长'.repeat(50_000) }], [{ text: 'あ' }]],
      ],
    },
  );
});
