import { describe, expect, test } from 'vitest';
import { songFinder } from './songs';

const TALK = ['今日は来てくれてありがとう', '次の曲は新しい歌です', '後ろの席まで見えてるよ', '水を飲んでもいいかな'];
const CHORUS = ['星を数えて', '夜を越えて', '星を数えて', '夜を越えて', '君のもとへ', '星を数えて'];
const SPEECH = ['海へ行った', '波が高くて', '船は出ない', '宿に戻ると', '雨になった', '長い一日だ'];

const talk = (count) => Array.from({ length: count }, (_, at) => ({ text: TALK[at % 4], length: 2000 }));
const held = (texts, length = 4000, fields = {}) => texts.map((text) => ({ text, length, ...fields }));

/** Cues that follow one another. */
function trackOf(...parts) {
  let end = 0;
  return parts.flat().map(({ length, ...cue }) => {
    const time = { start: end, end: (end += length) };
    return { source: 0, kind: 'dialogue', time, ...cue };
  });
}

function sungIn(track, opposite = []) {
  const isSung = songFinder([track, opposite]);
  return track.filter((_, cue) => isSung({ cells: [[{ side: 0, cue }], []] })).map(({ text }) => text);
}

describe('a song in the style of the dialogue', () => {
  test('is found by its pace and refrain, and the talk around it stays', () => {
    expect(sungIn(trackOf(talk(20), held(CHORUS), talk(20)))).toEqual(CHORUS);
  });

  test.each([
    ['slow speech with no refrain', held(SPEECH)],
    ['a round of short replies', held(['お願いね', 'はい', 'お願いね', 'うん', 'お願いね', 'お願いね'])],
    ['a quick chant', held(CHORUS, 900)],
    ['a repeated question', held(CHORUS.map((text) => `${text}？`))],
    ['short calls at the top of the screen', held(SPEECH, 1500, { top: true })],
  ])('is not %s', (_, lines) => expect(sungIn(trackOf(talk(20), lines, talk(20)))).toEqual([]));

  test('is not looked for in captions', () => {
    const captions = talk(20).map((line) => ({ ...line, text: `${line.text}。` }));
    expect(sungIn(trackOf(captions, held(CHORUS), captions))).toEqual([]);
  });
});

describe('a track that is silent while the other talks', () => {
  const only = (texts, track) => track.filter(({ text }) => texts.includes(text));
  const concert = trackOf(held(CHORUS), talk(12), held(SPEECH));

  test('holds the songs of a concert, even those with no refrain', () => {
    const songs = [...CHORUS, ...SPEECH];
    expect(sungIn(only(songs, concert), concert)).toEqual(songs);
  });

  test('is speech if it keeps the pace of the talk', () => {
    const film = trackOf(held(CHORUS, 2600), held(Array(12).fill('五つの文字'), 2600));
    expect(sungIn(only(CHORUS, film), film)).toEqual([]);
  });
});
