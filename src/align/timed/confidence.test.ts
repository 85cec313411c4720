import { expect, test } from 'vitest';
import { alignTracks, judgeMatch } from '..';
import { isDoubtful, isPaired } from '../../model/row';
import { essenceOf } from './content';
import { cue, LANGUAGES, SCENES, staged, written } from './testing';

const { observatory, ferry } = SCENES;
const linesOf = (scene) =>
  scene.filter(([zh, ja]) => zh.length === 1 && ja.length === 1 && zh[0].length > 5).map((sides) => sides.flat());

/** As in a bilingual file: each pair has one time. */
const inStep = (pairs) => ({
  languages: LANGUAGES,
  tracks: [0, 1].map((side) => pairs.map((pair, at) => cue(pair[side], 4000 * at, 4000 * at + 3000))),
});

const doubtsIn = (pairs) => {
  const { rows } = alignTracks(inStep(pairs));
  return rows.flatMap((row, at) => (isDoubtful(row) || !isPaired(row) ? [[at, row.state.reason]] : []));
};

test('unrelated lines are doubtful though their times match, and most of the others among them are not', () => {
  const strangers = linesOf(ferry);
  const pairs = linesOf(observatory)
    .slice(0, 12)
    .map(([zh, ja], at) => [zh, at % 2 ? strangers[at][1] : ja]);
  const doubts = doubtsIn(pairs);
  expect(doubts.filter(([at]) => at % 2)).toEqual([1, 3, 5, 7, 9, 11].map((at) => [at, 'unrelated']));
  expect(doubts.length).toBeLessThanOrEqual(7);
});

test('a side that says more is doubtful in a bilingual file', () => {
  const pairs = linesOf(observatory).toSpliced(5, 0, ['我去买面包', 'パンを買ってくる その後で図書館に本を返すよ']);
  expect(doubtsIn(pairs)).toEqual([[5, 'unequal']]);
});

test('gasps and stammers do not make a side unequal', () => {
  expect(essenceOf('あッ そ… そうなんだ ハハハ')).toBe('そうなんだ ');
  expect(essenceOf('えっ？ うん')).toBe('えっ？ うん');
  expect(doubtsIn([...linesOf(observatory), ['等一下', 'えっ ああ ちょ ちょっと待って']])).toEqual([]);
});

test('a gasp with nothing opposite is no doubt', () => {
  const texts = staged([...ferry, [['真是丢人'], ['あっ', '恥ずかしいなあ']]], { jitter: 450 });
  const alone = alignTracks(texts).rows.filter((row) => !isPaired(row));
  expect(written(texts, alone)).toContain('=あっ');
  expect(alone.filter(isDoubtful)).toEqual([]);
});

test('a film that retells a few lines of an episode is not that episode', () => {
  const episode = staged(observatory);
  const film = staged([...ferry.slice(0, 20), ...observatory.slice(20, 24), ...ferry.slice(20)], { seed: 2 });
  const texts = { languages: LANGUAGES, tracks: [film.tracks[0], episode.tracks[1]] };
  const { rows, verdict } = alignTracks(texts);
  expect([judgeMatch(texts), verdict]).toEqual(['different', 'different']);
  expect(
    written(
      texts,
      rows.filter((row) => isPaired(row) && !isDoubtful(row)),
    ),
  ).toEqual([]);
});
