import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { alignTracks, judgeMatch, findAlternatives, realign } from '..';
import { onSharedClock } from '../../model/clock';
import { findCoverageError } from '../../model/invariant';
import { isDoubtful, isPaired } from '../../model/row';
import { DOUBT_REASONS } from '../reasons';
import { cue, graded, LANGUAGES, SCENES, staged, written } from './testing';

const { observatory, ferry } = SCENES;
const SEEDS = [1, 2, 3, 4];

const inOrder = (cues) => cues.toSorted((a, b) => a.time.start - b.time.start);
const adding = ({ tracks }, extra) => ({
  languages: LANGUAGES,
  tracks: tracks.map((track, side) => inOrder([...track, ...extra[side]])),
});
const aligned = (texts) => ({ ...texts, ...alignTracks(texts) });
const confidentPairs = (rows) => rows.filter((row) => isPaired(row) && !isDoubtful(row));
const foreign = (scene) => scene.flatMap(({ tracks }) => tracks[1]).map((each) => ({ ...each, group: undefined }));

describe('accuracy', () => {
  test.each([
    ['in step', {}],
    ['timed loosely', { jitter: 450 }],
    ['late by a minute', { move: (time) => time + 61_300 }],
    ['at PAL speed', { move: (time) => (time * 25) / 23.976 + 2000 }],
    ['with a ten-second step', { move: (time, group) => time + (group > 15 ? 10_000 : 0) }],
    ['with a break of minutes', { move: (time, group) => time + (group > 22 ? 150_000 : 0) }],
    ['with a break on the other side', { from: 200_000, move: (time, group) => time - (group > 22 ? 0 : 150_000) }],
  ])('tracks %s', (_, options) => {
    for (const seed of SEEDS) {
      const episode = aligned(staged(observatory, { seed, ...options }));
      const { found, misleading, confident } = graded(episode, episode.rows, observatory);
      expect(episode.verdict).toBe('same');
      expect(found).toBeGreaterThan(0.94);
      expect(confident).toBeGreaterThan(0.8);
      expect(misleading).toBe(0);
    }
  });

  test('rhythm serves where the languages share nothing', () => {
    const { tracks } = staged(observatory, { move: (time) => time + 33_000 });
    const spelled = tracks[0].map((each) => ({ ...each, text: each.text.replace(/\S/g, 'xqz') }));
    const episode = aligned({ tracks: [spelled, tracks[1]], languages: ['und', 'ja'] });
    expect(episode.clock[0].shift / 1000).toBeCloseTo(-33, 0);
    expect(graded(episode, episode.rows, observatory).found).toBeGreaterThan(0.9);
  });

  test('a caption file may hold other episodes, one of which recaps this one', () => {
    const others = foreign([
      staged(ferry),
      staged(observatory.slice(0, 14), { from: 700_000 }),
      staged(ferry, { from: 900_000 }),
    ]);
    const episode = aligned(adding(staged(observatory, { move: (time) => time + 300_000 }), [[], others]));
    expect(episode.clock).toHaveLength(1);
    expect(graded(episode, episode.rows, observatory)).toMatchObject({ found: expect.closeTo(1, 1), misleading: 0 });
  });

  test('a scene that only one file has is left unpaired, and buries nothing', () => {
    const scene = staged(observatory, { move: (time, group) => time + (group > 22 ? 70_000 : 0) });
    const from = scene.tracks[1].findLast(({ group }) => group === 22).time.end + 1000;
    const episode = aligned(adding(scene, [[], foreign([staged(ferry.slice(0, 14), { from })])]));
    expect(graded(episode, episode.rows, observatory)).toMatchObject({ found: expect.closeTo(1, 1), misleading: 0 });
  });

  test('tracks in step keep their clock', () => {
    expect(alignTracks(staged(observatory)).clock).toEqual([]);
  });

  test.each([
    ['all zero', () => ({ start: 0, end: 0 })],
    ['evenly spaced', (at) => ({ start: 7000 * at, end: 7000 * at + 900 })],
  ])('times that are %s give way to the text', (_, timeAt) => {
    const { tracks } = staged(observatory);
    const spoiled = tracks[1].map((each, at) => ({ ...each, time: timeAt(at) }));
    const episode = aligned({ tracks: [tracks[0], spoiled], languages: LANGUAGES });
    expect(episode).toMatchObject({ verdict: 'same', clock: [] });
    expect(graded(episode, episode.rows, observatory).found).toBeGreaterThan(0.75);
  });
});

describe('different episodes', () => {
  const mismatched = (a, b) => ({
    tracks: [staged(a).tracks[0], staged(b, { seed: 2 }).tracks[1]],
    languages: LANGUAGES,
  });

  test('are told, and give no confident pair', () => {
    const texts = mismatched(observatory, ferry);
    const { verdict, rows, clock } = alignTracks(texts);
    expect([verdict, judgeMatch(texts), clock, confidentPairs(rows)]).toEqual(['different', 'different', [], []]);
  });

  test('are told although both open with the same few lines', () => {
    const [opening, rest] = [ferry.slice(0, 8), ferry.slice(8)];
    const { tracks } = mismatched([...observatory, ...observatory], [...rest, ...rest, ...rest]);
    const later = tracks.map((track) =>
      track.map((each) => cue(each.text, each.time.start + 60_000, each.time.end + 60_000)),
    );
    expect(judgeMatch(adding(staged(opening), later))).toBe('different');
  });

  test('give no confident pair where two files part ways', () => {
    const rest = [
      staged(ferry, { from: 400_000 }).tracks[0],
      staged(ferry.toReversed(), { from: 400_000, seed: 2 }).tracks[1],
    ];
    const episode = aligned(adding(staged(observatory), rest));
    const late = confidentPairs(episode.rows).filter(
      ({ cells }) => episode.tracks[0][cells[0][0].cue].time.start >= 400_000,
    );
    expect([episode.verdict, late]).toEqual(['same', []]);
  });

  test('cannot be told from a few lines', () => {
    expect(judgeMatch(mismatched(observatory.slice(0, 6), ferry.slice(0, 6)))).toBe('unknown');
  });
});

describe('several voices', () => {
  /** The rows that some cues make, an hour after an ordinary scene. Times are in seconds. */
  function rowsFor(...sides) {
    const cues = sides.map((side) =>
      side.map(([text, start, end, traits]) => cue(text, 3.6e6 + 1000 * start, 3.6e6 + 1000 * end, traits)),
    );
    const scene = staged(observatory);
    const episode = aligned(adding(scene, cues));
    const added = episode.rows.filter(({ cells }) =>
      cells.flat().some((piece) => piece.cue >= scene.tracks[piece.side].length),
    );
    return written(episode, added).sort();
  }
  const [top, lyric] = [{ top: true }, { kind: 'lyric' }];

  test('speakers at the top and the bottom pair in crossed order', () => {
    const zh = [
      ['下一站是图书馆前', 0, 3, top],
      ['我把钱包忘在家里了', 0.1, 3.1],
    ];
    const ja = [
      ['財布を家に忘れちゃった', 0, 3.1],
      ['次は図書館前です', 0.2, 3, top],
    ];
    expect(rowsFor(zh, ja)).toEqual(['下一站是图书馆前=次は図書館前です', '我把钱包忘在家里了=財布を家に忘れちゃった']);
  });

  test('a pair steps over an interruption', () => {
    const zh = [
      ['昨天在车站前的书店遇到了小学时的老师', 0, 5],
      ['真的？', 2.1, 2.9, top],
    ];
    const ja = [
      ['昨日 駅前の本屋で', 0, 2.2, { continues: true }],
      ['本当？', 2.1, 2.9, top],
      ['小学校の先生に会ったんだ', 2.6, 5],
    ];
    expect(rowsFor(zh, ja)).toEqual([
      '昨天在车站前的书店遇到了小学时的老师=昨日 駅前の本屋で|小学校の先生に会ったんだ',
      '真的？=本当？',
    ]);
  });

  test('a second speaker’s grunt is set apart, and paired if it is translated', () => {
    const ja = [['窓を閉めてくれる？\nうん', 0, 3, { turn: true }]];
    expect(rowsFor([['能把窗户关上吗', 0, 2.4]], ja)).toEqual(['=うん', '能把窗户关上吗=窓を閉めてくれる？']);
    expect(rowsFor([['能把窗户关上吗 嗯', 0, 3]], ja)).toEqual(['嗯=うん', '能把窗户关上吗=窓を閉めてくれる？']);
  });

  test('lyrics pair with lyrics, and never with the dialogue under them', () => {
    const song = ['夜空の星を数えて', 0, 3, lyric];
    expect(
      rowsFor(
        [
          ['数着夜空的星星', 0.4, 3.5, lyric],
          ['快点回家', 0, 3],
        ],
        [song, ['早く帰ろう', 0.4, 3.5]],
      ),
    ).toEqual(['快点回家=早く帰ろう', '数着夜空的星星=夜空の星を数えて']);
    expect(rowsFor([['快点回家', 0, 3]], [song])).toEqual(['=夜空の星を数えて', '快点回家=']);
  });

  test('a song that one file gives as dialogue is still paired', () => {
    expect(rowsFor([['数着夜空的星星', 0, 3]], [['夜空の星を数えて', 0, 3, lyric]])).toEqual([
      '数着夜空的星星=夜空の星を数えて',
    ]);
  });

  test('a song that lies opposite the wrong lines of itself is doubtful', () => {
    const verse = (texts, from) => texts.map((text, at) => cue(text, from + 4000 * at, from + 4000 * at + 3800, lyric));
    const song = [
      verse(['跨过银色的桥', '红叶落在湖面'], 3.6e6),
      verse(['湖に落ちる紅葉', '銀の橋を越えて'], 3.6e6 + 80),
    ];
    const sung = aligned(adding(staged(observatory), song)).rows.slice(-2);
    expect(confidentPairs(sung)).toEqual([]);
  });

  test('a borrowed lyric is on the clock of the file that lent it', () => {
    const song = [
      [cue('数着夜空的星星', 0, 4000, lyric)],
      [cue('夜空の星を数えて', 0, 4000, { ...lyric, borrowed: true })],
    ];
    const episode = aligned(adding(staged(observatory, { move: (time) => time + 20_000 }), song));
    expect(written(episode, episode.rows)[0]).toBe('数着夜空的星星=夜空の星を数えて');
  });
});

describe('in the editor', () => {
  const episode = aligned(staged(observatory, { jitter: 700, move: (time) => time + 9000 }));
  const confirmed = { is: 'confirmed', by: 'someone', at: 1 };

  test('aligning again changes nothing', () => {
    expect(realign(episode)).toEqual({ rows: episode.rows, clock: episode.clock });
  });

  test('aligning again keeps a person’s rows, however wrong', () => {
    const [a, b, ...rest] = episode.rows;
    const kept = { cells: [a.cells[0], b.cells[1]], state: confirmed };
    const { rows } = realign({ ...episode, rows: [kept, { ...a, cells: [b.cells[0], a.cells[1]] }, ...rest] });
    expect(rows).toContain(kept);
    expect(findCoverageError({ ...episode, rows })).toBeUndefined();
  });

  test('a shift set by hand is taken as it is', () => {
    const clock = [{ from: 0, rate: 1, shift: 40_000 }];
    const result = realign(episode, { clock });
    expect(result.clock).toBe(clock);
    expect(graded(episode, result.rows, observatory).found).toBeLessThan(0.1);
  });

  test('a pin finds a clock that the evidence does not show', () => {
    const tracks = [
      [cue('走吧', 1000, 2000), cue('等等', 5000, 6000)],
      [cue('いこう', 91_000, 92_000), cue('まって', 95_000, 96_000)],
    ];
    const short = aligned({ tracks, languages: LANGUAGES });
    const { rows, clock } = realign(short, { pins: [[0, 0]] });
    expect(clock).toEqual([{ from: 0, rate: 1, shift: -90_000 }]);
    expect(written(short, rows)).toEqual(['走吧=いこう', '等等=まって']);
  });

  test('a pin holds against the evidence', () => {
    const inStep = aligned(staged(ferry.slice(0, 5), { jitter: 0 }));
    const [a, b] = [inStep.tracks[0][0].time, inStep.tracks[1][1].time];
    const { clock } = realign(inStep, { pins: [[0, 1]] });
    expect(onSharedClock(clock, b).start).toBeCloseTo(a.start, -3);
  });

  test('a doubtful row has other alternatives of the same cues, likeliest first', () => {
    const offers = episode.rows.flatMap((row, index) => (isDoubtful(row) ? findAlternatives(episode, index) : []));
    expect(offers.filter(({ others }) => others.length).length).toBeGreaterThan(0);
    for (const { others } of offers) {
      const chances = others.map(({ probability }) => probability);
      expect(chances).toEqual(chances.toSorted((a, b) => b - a));
      for (const { at, count, rows } of others) {
        expect(findCoverageError({ ...episode, rows: episode.rows.toSpliced(at, count, ...rows) })).toBeUndefined();
        expect(written(episode, rows)).not.toEqual(written(episode, episode.rows.slice(at, at + count)));
      }
    }
  });
});

test('any two tracks are covered exactly once, and every doubt has a reason', () => {
  const text = fc.constantFrom(...observatory.flat(2), 'あっ', '…', 'そうか\nうん');
  const traits = fc.record(
    { top: fc.constant(true), turn: fc.constant(true), kind: fc.constant('lyric') },
    { requiredKeys: [] },
  );
  const anyCue = fc
    .tuple(text, fc.nat(40), fc.nat(12), traits)
    .map(([words, start, length, own]) => cue(words, 500 * start, 500 * (start + length), own));
  const track = fc.array(anyCue, { maxLength: 40, size: 'max' }).map(inOrder);
  const holds = (tracks) => {
    const episode = aligned({ tracks, languages: LANGUAGES });
    expect(findCoverageError(episode)).toBeUndefined();
    for (const { state } of episode.rows) expect(state.confidence).toBeLessThanOrEqual(1);
    for (const { state } of episode.rows.filter(isDoubtful)) expect(DOUBT_REASONS).toHaveProperty(state.reason);
    expect(findCoverageError({ tracks, ...realign(episode) })).toBeUndefined();
  };
  fc.assert(fc.property(fc.tuple(track, track), holds), { seed: 1, numRuns: 25 });
});
