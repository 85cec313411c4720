import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findSentences, joinTexts, LONGEST, sentencesAround, standingOf } from '.';
import { ann, episodeOf } from '../model/testing';
import { rewriteCell } from '../model/text';

const IF = '如果明天下雨的话 = もし明日 雨が降ったら';
const THEN = '我们就在家里看电影吧 = 家で映画を見ましょう';
const THANKS = '非常感谢 = ありがとうございます';

const groups = (episode) => findSentences(episode).all.map(({ rows }) => rows);
const grouped = (lines, fields?) => groups(episodeOf(lines, fields));
const standings = (episode) => findSentences(episode).all.map((sentence) => standingOf(episode, sentence));

/** An episode whose cues `change(cue, row, side)` has altered. Each cell must have one cue. */
function withCues(lines, change) {
  const episode = episodeOf(lines);
  const tracks = episode.tracks.map((track, side) => track.map((cue, row) => ({ ...cue, ...change(cue, row, side) })));
  return { ...episode, tracks };
}

describe('joints', () => {
  test('a clause is joined to the one that completes it, in either order of columns', () => {
    expect(grouped([THANKS, IF, THEN, THANKS])).toEqual([[0], [1, 2], [3]]);
    const reversed = [THANKS, IF, THEN].map((line) => line.split('=').reverse().join('='));
    expect(grouped(reversed, { languages: ['ja', 'zh'] })).toEqual([[0], [1, 2]]);
  });

  test('a long pause ends a sentence', () => {
    const late = ({ time }, row) => row && { time: { start: time.start + 9000, end: time.end + 9000 } };
    expect(groups(withCues([IF, THEN], late))).toEqual([[0], [1]]);
  });

  test('whole sentences stay apart where every pause is long', () => {
    const lines = [THANKS, '电车八点出发 = 電車は八時に出発する', '我忘了带雨伞 = 傘を忘れてしまった', THANKS];
    const sparse = (_, row) => ({ time: { start: row * 10_000, end: row * 10_000 + 3000 } });
    expect(groups(withCues(lines, sparse))).toHaveLength(4);
    const swapped = (cue, row, side) => sparse(cue, side ? [0, 2, 1, 3][row] : row);
    expect(groups(withCues(lines, swapped))).toHaveLength(4);
  });

  test('an arrow joins what the words leave open', () => {
    const lines = ['那家店的蛋糕 = あの店のケーキ', '真的很好吃 = 本当においしいんだよ'];
    expect(groups(withCues(lines, (_, row, side) => !row && side && { continues: true }))).toEqual([[0, 1]]);
    expect(groups(withCues(lines, (_, row, side) => row && side && { newSpeaker: true }))).toEqual([[0], [1]]);
  });

  test('a sentence resumes after an interjection, translated or not', () => {
    const arrow = (_, row, side) =>
      (!row && side && { continues: true }) || (row === 1 && { top: true, newSpeaker: true });
    expect(groups(withCues([IF, '嗯 = うん', THEN], arrow))).toEqual([[0, 2], [1]]);
    expect(grouped([IF, '= あっ', THEN])).toEqual([[0, 2], [1]]);
  });

  test('a short row of the same voice is not taken for an interjection and left out', () => {
    const lines = [IF, '放水 = 放水！', THEN];
    expect(grouped(lines)).not.toContainEqual([0, 2]);
  });

  test('a cut inside a cue on both sides ends a sentence', () => {
    const episode = episodeOf(['如果明天下雨的话 就看电影吧 = もし明日雨が降ったら 映画を見ましょう']);
    const [{ cells, state }] = episode.rows;
    const half = (edge) => ({
      state,
      cells: cells.map(([piece], side) => [{ ...piece, [edge]: episode.tracks[side][0].text.indexOf(' ') }]),
    });
    expect(groups({ ...episode, rows: [half('to'), half('from')] })).toEqual([[0], [1]]);
  });

  test('punctuation decides where tracks have it', () => {
    const lines = [
      'I waited for you. = Ich habe auf dich gewartet.',
      'When the train came, = Als der Zug kam,',
      'I got on... = stieg ich ein ...',
      '...and fell asleep. = ... und schlief ein.',
      'But I... = Aber ich ...',
      'Never mind. = Schon gut.',
    ];
    expect(grouped(lines, { languages: ['en', 'de'] })).toEqual([[0], [1, 2, 3], [4], [5]]);
  });

  test('tables and texts are not joined', () => {
    expect(groups(withCues([IF, THEN], () => ({ time: undefined })))).toEqual([[0], [1]]);
  });

  test('a correction moves no joint', () => {
    const episode = episodeOf([IF, THEN]);
    episode.rows[0].cells[1] = rewriteCell(episode.rows[0].cells[1], { ...ann, text: '明日は雨です。' });
    expect(groups(episode)).toEqual([[0, 1]]);
  });

  test('every row is in one sentence, of one kind and of limited length, and its neighbours alone show which', () => {
    const line = fc.constantFrom(IF, IF, IF, THEN, THANKS, '嗯 = うん', '= もし君が来たら、', '如果 =', '♪ = ♪');
    fc.assert(
      fc.property(fc.array(line, { minLength: 1, maxLength: 70, size: 'max' }), (lines) => {
        const episode = episodeOf(lines);
        for (const cue of episode.tracks.flat()) if (cue.text === '♪') cue.kind = 'lyric';
        const { all, ofRow } = findSentences(episode);
        expect(all.flatMap(({ rows }) => rows).sort((a, b) => a - b)).toEqual([...lines.keys()]);
        for (const sentence of all) {
          expect(sentence.rows.length).toBeLessThanOrEqual(LONGEST.rows);
          expect(sentencesAround(episode, sentence.rows[0])).toContainEqual(sentence);
          for (const row of sentence.rows)
            expect([ofRow[row], lines[row] === '♪ = ♪']).toEqual([sentence, sentence.kind === 'lyric']);
        }
      }),
      { numRuns: 40 },
    );
  });
});

describe('songs', () => {
  const kinds = (episode) => findSentences(episode).ofRow.map(({ kind }) => kind);

  test('a row is sung if either side is, and speech goes on past it', () => {
    const episode = withCues([IF, IF, THEN], (_, row, side) => row === 1 && side && { kind: 'lyric' });
    expect(kinds(episode)).toEqual(['dialogue', 'lyric', 'dialogue']);
    expect(groups(episode)).toContainEqual([1]);
  });

  test('a run of slow lines that fade is a song, and a few such lines, or quick ones, are not', () => {
    const fading = (rows, text) => (_, row, side) =>
      !side && rows.includes(row) && { text, raw: `{\\fad(200,200)}${text}` };
    const sung = (rows, text = '星光') =>
      kinds(withCues(Array(40).fill(THANKS), fading(rows, text))).flatMap((kind, row) => (kind === 'lyric' ? row : []));
    expect(sung([3, 4, 6, 7, 8, 30])).toEqual([3, 4, 6, 7, 8]);
    expect(sung([3, 4, 6, 7, 8], '我们正在说话')).toEqual([]);
    expect(sung([...Array(40).keys()])).toEqual([]);
  });
});

describe('standing', () => {
  test('a sentence is doubtful if any row is', () => {
    expect(standings(episodeOf([IF, `?${THEN}`, THANKS]))).toEqual(['doubtful', 'whole']);
  });

  test('a sentence that has lost a part is incomplete', () => {
    const [dropped, emptied] = [episodeOf([IF, THEN]), episodeOf([IF, THEN])];
    dropped.rows[1].state = { is: 'dropped', ...ann };
    emptied.rows[0].cells[0] = rewriteCell(emptied.rows[0].cells[0], { ...ann, text: '' });
    const untranslated = episodeOf(['= もし明日 雨が降ったら、', THEN]);
    untranslated.tracks[1][0].continues = true;
    for (const episode of [dropped, emptied, untranslated]) expect(standings(episode)).toEqual(['incomplete']);
  });
});

test('rows are joined by a space, unless full-width punctuation parts them', () => {
  expect(joinTexts(['雨なら、', '家で', '', '見よう'])).toBe('雨なら、家で 見よう');
  expect(joinTexts(['If it rains,', 'we stay.'])).toBe('If it rains, we stay.');
});
