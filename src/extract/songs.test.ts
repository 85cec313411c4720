import { expect, test } from 'vitest';
import { ass, JA, read, spoken, ZH } from './testing';

const numbered = (texts) => Array.from({ length: 30 }, (_, at) => `${texts[at % 5]}${at}`);
const fading = (texts) => texts.map((text) => `{\\fad(200,200)}${text}`);

test.each([
  ['is a song if it is slow', ['星よ', '夜空へ', '君と'], ['星星', '夜空', '和你'], 30],
  ['is speech at the pace of speech', JA.slice(0, 3), ZH.slice(0, 3), 33],
])('a small style that fades %s', (_, ja, zh, count) => {
  const talk = [spoken('JP', numbered(JA)), spoken('CN', numbered(ZH))];
  const file = ass(talk, spoken('Hoshi-J', fading(ja), 100), spoken('Hoshi-C', fading(zh), 100));
  expect(read(file).tracks.map(({ dialogue }) => dialogue)).toEqual([count, count]);
});
