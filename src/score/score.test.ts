import { expect, test } from 'vitest';
import { seeded } from '../base/random';
import { learn } from '../learning';
import { MADE_UP, madeUpPairs } from '../learning/testing';
import { contextsOf, HIGH_SCORE, MIN_SCORE, scorePairs } from '.';

const ZH_JA = ['zh', 'ja'];
const GOOD = ['明天早上我们一起去学校吧', '明日の朝 一緒に学校へ行こう'];

/** A row for each pair. */
function episodeOf(pairs, languages = ZH_JA, cue = {}) {
  const time = (at) => ({ start: 2500 * at, end: 2500 * at + 2000 });
  const track = (side) =>
    pairs.map((texts, at) => ({
      source: side,
      event: at,
      kind: 'dialogue',
      text: texts[side],
      time: time(at),
      ...cue,
    }));
  const rows = pairs.map((texts, at) => ({
    cells: texts.map((text, side) => [{ side, cue: at, from: 0, to: text.length }]),
    state: { is: 'suggested', confidence: 0.999 },
  }));
  return { languages, tracks: [track(0), track(1)], rows };
}

function spoken(texts, cue = {}, languages = ZH_JA) {
  const contexts = contextsOf(episodeOf([texts], languages, cue), [{ row: 0 }]);
  return scorePairs(languages, [texts.map((text) => text.replace('\n', ' '))], contexts)[0];
}

test.each([GOOD, ['谢谢', 'ありがとう'], ['我知道了', '分かった'], ['早上好', 'おはよう']])(
  'a line that means something scores high, however short: %s',
  (...texts) => expect(spoken(texts)).toEqual({ score: expect.toSatisfy((score) => score >= HIGH_SCORE) }),
);

test.each([
  ['empty', '啊啊啊', 'うわあああ'],
  ['empty', '喂 山田同学', 'おい 山田さん'],
  ['dirty', 'Thank you very much', 'thank you very much'],
])('a pair that is %s is removed: %s', (reason, ...texts) => {
  expect(spoken(texts)).toEqual({ reason, score: expect.toSatisfy((score) => score < MIN_SCORE) });
});

test('a change of speaker inside a pair is the reason for its low score', () => {
  const score = spoken(['把窗户关上吧\n好的', '窓を閉めてくれ\nはい'], { turn: true });
  expect(score).toEqual({ reason: 'two-voices', score: expect.toSatisfy((score) => score < MIN_SCORE) });
});

test('half of a sentence is a fragment', () => {
  const pairs = [
    ['随着夜色渐深', '夜が更けるにつれて'],
    ['风也变大了', '風も強くなった'],
  ];
  const [{ score, reason }] = scorePairs(ZH_JA, [pairs[0]], contextsOf(episodeOf(pairs), [{ row: 0 }]));
  expect([reason, score < HIGH_SCORE]).toEqual(['fragment', true]);
});

test('a table loses a slipped row, and keeps its names and terms', () => {
  const scores = scorePairs(ZH_JA, [GOOD, [GOOD[0], 'この料理は少し辛すぎる'], ['山田', '山田'], ['咖啡', 'コーヒー']]);
  expect(scores.map(({ score }) => score >= MIN_SCORE)).toEqual([true, false, true, true]);
  expect(scores[1].reason).toBe('unrelated');
});

test('other languages are scored by their pairing', () => {
  const [languages, texts] = [
    ['en', 'de'],
    ['Close the window.', 'Mach das Fenster zu.'],
  ];
  const [sure, unsure] = scorePairs(languages, [texts, texts], [{ confidence: 0.999 }, { confidence: 0.2 }]);
  expect(sure.score).toBeGreaterThan(HIGH_SCORE);
  expect(unsure.score).toBeLessThan(MIN_SCORE);
  expect(scorePairs(languages, [texts])[0].score).toBeGreaterThan(MIN_SCORE);
});

test('any text has a probability, which is the same in either order of the languages', () => {
  const random = seeded(1);
  const letters = [...'我你了吗啊学校あっはいをにさんアー山 …？「a1😀'];
  const line = () =>
    `の${Array.from({ length: 30 * random() }, () => letters[Math.floor(random() * letters.length)]).join('')}`;
  for (let count = 0; count < 100; count++) {
    const texts = [line(), line()];
    const { score } = spoken(texts);
    expect(score >= 0 && score <= 1).toBe(true);
    expect(spoken(texts.toReversed(), {}, ['ja', 'zh']).score).toBe(score);
    expect(scorePairs(['ja', 'zh'], [texts.toReversed()])).toEqual(scorePairs(ZH_JA, [texts]));
  }
});

const NAMED = [
  ['墨鳞', 'ヴォルグ'],
  ['墨鳞来了', 'ヴォルグが来た'],
  ['等等 墨鳞', '待て ヴォルグ'],
  ['墨鳞在哪', 'ヴォルグはどこだ'],
  ['去找墨鳞', 'ヴォルグを捜せ'],
];

test("a series' own name stops lowering its pairs' scores, and a glossary does the same", () => {
  const scoreOf = (pairs, known) =>
    scorePairs(
      ZH_JA,
      pairs,
      pairs.map(() => ({ confidence: 0.999 })),
      known,
    )[0].score;
  const alone = scoreOf([NAMED[0]]);
  expect(scoreOf(NAMED)).toBeGreaterThan(alone + 0.02);
  expect(scoreOf([NAMED[0]], learn(ZH_JA, { glossary: [['墨鳞', 'ヴォルグ']] }))).toBe(scoreOf(NAMED));
  expect(scoreOf([NAMED[0], NAMED[0], NAMED[0]])).toBe(alone);
});

test('a table in any languages teaches which of its own rows are wrong', () => {
  const pairs = madeUpPairs(300, 1).map((texts, at, all) => (at % 50 ? texts : [texts[0], all[at + 1][1]]));
  const scores = scorePairs(MADE_UP, pairs);
  expect([...scores.keys()].filter((at) => scores[at].score < MIN_SCORE)).toEqual([0, 50, 100, 150, 200, 250]);
});
