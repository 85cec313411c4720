import { expect, test } from 'vitest';
import { alignTracks, realign } from '..';
import { findCoverageError } from '../../model/invariant';
import { cue, LANGUAGES, SCENES, staged, written } from './testing';

const HOUR = 3_600_000;

/** An ordinary scene, and after it the given cues of each side, which share four seconds. */
function episodeWith(...sides) {
  const scene = staged(SCENES.ferry);
  const tracks = sides.map((cues, side) => [
    ...scene.tracks[side],
    ...cues.map(([text, traits], at) =>
      cue(text, HOUR + (4000 * at) / cues.length, HOUR + (4000 * (at + 1)) / cues.length, traits),
    ),
  ]);
  const episode = { tracks, languages: LANGUAGES, ...alignTracks({ tracks, languages: LANGUAGES }) };
  const isAdded = ({ cells }) => cells.flat().some((piece) => piece.cue >= scene.tracks[piece.side].length);
  expect(findCoverageError(episode)).toBeUndefined();
  return { episode, added: (rows = episode.rows) => written(episode, rows.filter(isAdded)) };
}

const turn = { turn: true };

test.each([
  ['a change of speaker', [['钥匙在哪里 在桌子上']], [['鍵はどこ？\n机の上だよ', turn]]],
  [
    'a change of speaker that is a change of cue opposite',
    [['钥匙在哪里'], ['在桌子上']],
    [['鍵はどこ？\n机の上だよ', turn]],
  ],
  ['a sentence’s end that is a change of cue opposite', [['钥匙在哪里'], ['在桌子上']], [['鍵はどこ？ 机の上だよ']]],
])('a pair is cut at %s', (_, zh, ja) => {
  expect(episodeWith(zh, ja).added()).toEqual(['钥匙在哪里=鍵はどこ？', '在桌子上=机の上だよ']);
});

test('a pair is cut before a reply that is a cue of its own opposite, and the gasp goes with the reply', () => {
  const { added } = episodeWith(
    [['明天一起去图书馆吧'], ['好 我知道了']],
    [['明日 一緒に図書館へ行こう あっ はい わかりました']],
  );
  expect(added()).toEqual(['明天一起去图书馆吧=明日 一緒に図書館へ行こう', '好 我知道了=あっ はい わかりました']);
});

test.each([
  ['a pause on both sides', [['因为下雨了 比赛取消了']], [['雨が降ったから\n試合は中止だ']]],
  ['sentences that come in another order', [['快回家吧！已经很晚了！']], [['もう遅いよ！ 早く帰ろう！']]],
  ['a gasp before the words', [['咦？钥匙在哪里']], [['えっ？ 鍵はどこ？']]],
])('a pair is not cut at %s', (_, zh, ja) => {
  expect(episodeWith(zh, ja).added()).toHaveLength(1);
});

test('aligning again keeps the cuts', () => {
  const { episode, added } = episodeWith([['钥匙在哪里 在桌子上']], [['鍵はどこ？\n机の上だよ', turn]]);
  expect(added(realign(episode).rows)).toEqual(added());
});
