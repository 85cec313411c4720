import fc from 'fast-check';
import { expect, test } from 'vitest';
import { alignTracks, findAlternatives, realign } from '..';
import { MADE_UP, madeUpPairs } from '../../learning/testing';
import { findCoverageError } from '../../model/invariant';
import { cellText, wholeCue } from '../../model/text';
import { splitIntoSentences } from './sentences';
import { cue } from './testing';

/** Each line is a cue: its start and end in seconds, and its text. `/` breaks a line, and `>` marks two speakers. */
const trackOf = (script) =>
  script
    .trim()
    .split('\n')
    .map((line) => {
      const [, start, end, turn, text] = /^(\S+) (\S+) (>?)(.*)$/.exec(line);
      return cue(text.replace(' / ', '\n'), 1000 * start, 1000 * end, turn ? { turn: true } : {});
    });

const tracks = [
  trackOf(`
1 3 The ferry leaves at six.
3.2 5.5 If we miss it, Dr. Lund
5.6 8 will start without us. Hurry up.
9 11 >Have you got the tickets? / Of course.
13 15 They were on the table,
15.1 17 next to your keys.
19 21 I can't see them anywhere.
23 25.5 Look again. We have ten minutes.
28 30 Found them!`),
  trackOf(`
1.1 4.6 Die Fähre geht um sechs. / Wenn wir sie verpassen,
4.7 6.9 fängt Dr. Lund ohne uns an.
7 8.1 Beeil dich.
9 10.2 Hast du die Karten?
10.3 11.2 Natürlich.
13.1 17 Sie lagen auf dem Tisch / neben deinen Schlüsseln.
19 21.1 Ich sehe sie nirgends.
23 24 Schau noch mal.
24.1 25.6 Wir haben zehn Minuten.
28 30 Gefunden!`),
];
const texts = { tracks, languages: ['en', 'de'] };
const PAIRS = [
  'The ferry leaves at six.=Die Fähre geht um sechs.',
  'If we miss it, Dr. Lund will start without us.=Wenn wir sie verpassen, fängt Dr. Lund ohne uns an.',
  'Hurry up.=Beeil dich.',
  'Have you got the tickets?=Hast du die Karten?',
  'Of course.=Natürlich.',
  'They were on the table, next to your keys.=Sie lagen auf dem Tisch neben deinen Schlüsseln.',
  "I can't see them anywhere.=Ich sehe sie nirgends.",
  'Look again.=Schau noch mal.',
  'We have ten minutes.=Wir haben zehn Minuten.',
  'Found them!=Gefunden!',
];
const pairsIn = (rows) => rows.map(({ cells }) => cells.map((cell) => cellText(tracks, cell)).join('='));

test('tracks that punctuate are aligned by sentence, wherever their cues are cut', () => {
  expect(pairsIn(alignTracks(texts).rows)).toEqual(PAIRS);
});

test('rows of whole cues become sentences when they are aligned again', () => {
  const state = { is: 'suggested', confidence: 0 };
  const rows = tracks.flatMap((track, side) =>
    track.map((_, at) => ({ cells: [[], []].with(side, [wholeCue(tracks, side, at)]), state })),
  );
  expect(pairsIn(realign({ ...texts, rows, clock: [] }).rows)).toEqual(PAIRS);
});

test.each([
  ['a title', '1 2 HARBOUR OFFICE\n2.1 4 Good morning.\n5 6 Hello.\n7 8 Sit.\n9 10 Tea?\n11 12 No.', 6],
  ['a line that breaks off', '1 2 I only wanted...\n2.1 4 Sit down.', 2],
  ['a line that is taken up again', '1 2 I only wanted...\n4 6 ...to help.', 1],
  ['a name at the start of a cue', '1 2 Give this to\n2.1 4 Marta, please.', 1],
])('%s', (_, script, count) => {
  expect(splitIntoSentences(trackOf(script), 0, 'en')).toHaveLength(count);
});

test('any punctuated tracks are covered exactly once, by rows and by their alternatives', () => {
  const word = fc.constantFrom('Yes.', 'No!', 'Why?', 'and', 'Dr.', 'so...', 'Well,', '"Go."', '\nOh.');
  const line = fc.array(word, { maxLength: 4 }).map((words) => ['Now', ...words, 'then.'].join(' '));
  const track = fc
    .array(fc.tuple(fc.oneof(line, fc.constant('and so')), fc.nat(2500), fc.boolean()), { minLength: 1, maxLength: 12 })
    .map((cues) => cues.map(([text, length, turn], at) => cue(text, 2000 * at, 2000 * at + length, turn && { turn })));
  const holds = (pair) => {
    const episode = {
      tracks: pair,
      languages: ['en', 'de'],
      ...alignTracks({ tracks: pair, languages: ['en', 'de'] }),
    };
    expect(findCoverageError(episode)).toBeUndefined();
    expect(findCoverageError({ ...episode, ...realign(episode) })).toBeUndefined();
    for (const { at, count, rows } of findAlternatives(episode, 0).others)
      expect(findCoverageError({ ...episode, rows: episode.rows.toSpliced(at, count, ...rows) })).toBeUndefined();
  };
  fc.assert(fc.property(fc.tuple(track, track), holds), { seed: 1, numRuns: 40 });
});

test('an episode teaches its own words, which decide where times cannot', () => {
  const pairs = madeUpPairs(300, 1);
  const tracks = [0, 1].map((side) => pairs.map((texts, at) => cue(texts[side], 4000 * at, 4000 * at + 3000)));
  // One cue lies evenly under two, and translates only the first or only the second.
  const [asked, other] = madeUpPairs(2, 2);
  const partnerOf = (texts) => {
    const end = [cue(asked[0], 2e6, 2e6 + 3000), cue(other[0], 2e6 + 3000, 2e6 + 6000)];
    const episode = {
      tracks: [
        [...tracks[0], ...end],
        [...tracks[1], cue(texts[1], 2e6 + 1500, 2e6 + 4500)],
      ],
      languages: MADE_UP,
    };
    const row = alignTracks(episode).rows.findLast(({ cells }) => cells[1].length);
    return row.cells[0].map((piece) => episode.tracks[0][piece.cue].text);
  };
  expect([asked, other].map(partnerOf)).toEqual([[asked[0]], [other[0]]]);
});
